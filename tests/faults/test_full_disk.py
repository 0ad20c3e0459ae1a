"""The managed Redis exits when it cannot write its append-only file."""

import asyncio
import subprocess
from contextlib import suppress
from unittest.mock import Mock

import pytest

from stonefall.store.errors import StoreError
from stonefall.store.redis import managed
from stonefall.store.redis.managed import managed_redis
from tests.support.process import FROM_CHECKOUT
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    try:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "none", folder], check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this user cannot mount a small tmpfs")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as file:
        for _ in range(2000):
            file.write(bytes(4096))


async def overflow(site):
    """Small writes would still fit into the file's last block."""
    with pytest.raises(StoreError):
        await site.store.pipeline.call("SET", "sf:large", bytes(100_000))


async def test_redis_stays_down_until_there_is_space_and_nothing_is_lost(disk, serve, caplog, monkeypatch):
    looks = Mock(wraps=managed.write_failure)
    monkeypatch.setattr(managed, "write_failure", looks)
    async with managed_redis(disk / "data") as url:
        site = await serve(redis_url=url)
        _, ana = await site.race("Ana")
        await ana.stroke([[0, 1]])
        fill(disk)
        await overflow(site)
        await ana.post([[1, 1]])

        # Each look at the disk is a moment at which Redis could have been started in vain.
        async def looked_thrice_and_never_ready():
            assert (await site.call("GET", "/readyz"))[0] == 503
            return looks.call_count >= 3

        await eventually(looked_thrice_and_never_ready)
        (disk / "filler").unlink()
        assert (await ana.acked())["seq"] == 2
        assert await site.get("/readyz") == "ok\n"
        for once in ("Redis exited", "No space left on device", "outage began"):
            assert caplog.text.count(once) == 1


async def test_a_backup_can_be_taken_from_a_full_disk(disk, serve, tmp_path):
    async with managed_redis(disk / "data") as url:
        site = await serve(redis_url=url)
        await site.new_room()
        await site.engine.stop()
    fill(disk)
    command = [*FROM_CHECKOUT, "backup", tmp_path / "backup", "--data-dir", disk / "data"]
    assert await (await asyncio.create_subprocess_exec(*command)).wait() == 0


async def test_a_first_start_on_a_full_disk_names_the_lack_of_space(disk):
    fill(disk)
    with pytest.raises(StoreError, match="No space left on device"):
        async with managed_redis(disk / "data"):
            pass
