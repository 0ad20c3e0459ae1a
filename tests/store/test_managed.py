import logging
import os
import re
import signal
from contextlib import suppress

import pytest
import rattler
from redis.asyncio import Redis
from redis.exceptions import RedisError

from stonefall.store.errors import StoreError
from stonefall.store.redis.managed import managed_redis
from stonefall.store.redis.program import redis_program
from tests.support.waiting import eventually


async def test_it_is_private_durable_and_keeps_data_in_a_long_odd_path(tmp_path):
    folder = tmp_path / ("données de 'Stonefall' #1 " * 5)
    async with managed_redis(folder) as url, Redis.from_url(url) as redis:
        assert await redis.config_get("appendfsync", "port") == {"appendfsync": "always", "port": "0"}
        await redis.set("key", "kept")
    async with managed_redis(folder) as url, Redis.from_url(url) as redis:
        assert await redis.get("key") == b"kept"


async def test_two_servers_never_share_a_folder(tmp_path):
    async with managed_redis(tmp_path) as url, Redis.from_url(url) as redis:
        with pytest.raises(StoreError, match="Another Stonefall server"):
            async with managed_redis(tmp_path):
                pass
        assert await redis.ping()


async def test_it_is_restarted_when_it_dies(tmp_path):
    async with managed_redis(tmp_path) as url, Redis.from_url(url) as redis:
        await redis.set("key", "kept")
        first = (await redis.info())["process_id"]
        os.kill(first, signal.SIGKILL)

        async def is_back():
            try:
                return (await redis.info())["process_id"] != first and await redis.get("key") == b"kept"
            except RedisError:
                return False

        await eventually(is_back)


async def test_one_that_keeps_dying_is_restarted_ever_more_slowly(tmp_path, caplog):
    caplog.set_level(logging.INFO)

    def pauses():
        return re.findall(r"again in (\S+) s", caplog.text)

    async with managed_redis(tmp_path) as url, Redis.from_url(url) as redis:

        async def died_four_times():
            with suppress(RedisError):
                await redis.shutdown(nosave=True)
            return len(pauses()) >= 4

        await eventually(died_four_times)
    assert pauses()[:4] == ["0", "0.25", "0.5", "1"]


async def test_with_an_old_redis_and_no_download_it_names_the_package(tmp_path, monkeypatch):
    old = tmp_path / "redis-server"
    old.write_text("#!/bin/sh\necho 'Redis server v=6.2.1'")
    old.chmod(0o755)

    async def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(rattler, "solve", offline)
    with pytest.raises(StoreError, match=r"no network.*valkey-server or redis-server"):
        await redis_program()
