"""The operator's commands, for a system user that has no home."""

import asyncio
import os

import pytest

from stonefall.store.redis.program import redis_program

pytestmark = pytest.mark.slow


@pytest.fixture
async def homeless(stonefall, redis_url, tmp_path, monkeypatch):
    """No Redis is on the PATH. Gives the cache folder of the systemd unit, which does not exist yet."""
    assert (await asyncio.to_thread(stonefall, "backup", "copy", "--redis-url", redis_url)).exit_code == 0
    program, cache = await redis_program(), tmp_path / "var-cache"
    # Not even root can make a folder inside a file.
    (tmp_path / "home").touch()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("PATH", os.devnull)
    monkeypatch.setattr("platformdirs.site_cache_path", lambda *_: cache)
    return program, cache


def test_the_valkey_that_the_unit_installed_is_used(stonefall, homeless):
    program, cache = homeless
    (cache / "valkey/bin").mkdir(parents=True)
    (cache / "valkey/bin/valkey-server").symlink_to(program)
    (cache / "valkey/.complete").touch()
    assert stonefall("restore", "copy", "--data-dir", "data").exit_code == 0
    assert stonefall("backup", "again", "--data-dir", "data").exit_code == 0


@pytest.mark.parametrize("command", [("restore", "copy"), ("backup", "again"), ("remove-name", "ID")])
def test_with_none_the_cache_folder_is_named_and_not_the_file(stonefall, homeless, tmp_path, command):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/redis.url").touch()
    result = stonefall(*command, "--data-dir", "data")
    assert (result.exit_code, "XDG_CACHE_HOME" in result.stderr) == (1, True)
    assert str(tmp_path / "home") in result.stderr


def test_a_redis_that_cannot_be_run_is_named_and_not_the_file(stonefall, homeless):
    _, cache = homeless
    (cache / "valkey/bin").mkdir(parents=True)
    for file in ("bin/valkey-server", ".complete"):
        (cache / "valkey" / file).touch()
    said = stonefall("restore", "copy", "--data-dir", "data").stderr
    assert ("valkey-server" in said, "Permission denied" in said, "'copy'" in said) == (True, True, False)
