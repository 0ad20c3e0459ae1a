"""A server is killed at each write of sealing, and of the migration from format 1."""

import asyncio
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest

from stonefall.store import keys
from stonefall.store.store import open_store
from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.ordeal import ordeal
from tests.support.process import server_process
from tests.support.relay import relay_to
from tests.support.released import all_logs_are_short, check_opens_whole, kept_in
from tests.support.sealing import answers_about
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

FORMAT_1 = Path(__file__).parents[1] / "store" / "format-1"
SWEEP_WRITES = (b"to-seal\r\n$2\r\nLT", b"SADD")
SEALING_WRITES = (b"sf:chart:", b"HSETNX", b"shorten", b"finish_job")


@pytest.fixture
async def rig(redis_url, redis, http):
    async with (
        relay_to(redis_url) as line,
        server_process("--redis-url", f"redis://127.0.0.1:{line.port}") as server,
    ):
        yield SimpleNamespace(line=line, server=server, redis=redis, site=Site(server.url, http))


async def kill_after(rig, write, make_due):
    """The write reaches Redis, and nothing after it does. Then the server starts again."""
    came = asyncio.Event()

    def watch(data, upstream):
        if came.is_set():
            return None
        if upstream and write in data:
            rig.server.process.kill()
            came.set()
        return data

    rig.line.intercept = watch
    await make_due()
    await eventually(came.is_set)
    await rig.server.stop(signal.SIGKILL)
    rig.line.intercept = lambda data, _: data
    await rig.server.start()


async def end_claims(redis):
    """The dead process's claims would run out by themselves, after most of a minute."""
    for code in await redis.zrange(keys.TO_SEAL, 0, -1):
        await redis.zadd(keys.TO_SEAL, {code: 0}, xx=True)


async def test_killed_at_each_write_of_sealing(rig):
    for write in SEALING_WRITES:
        code, ana = await rig.site.race("Ana")
        await ana.stroke([(1, 1)])
        await ana.stroke(SMALL.changes)
        before = await answers_about(rig.site, code)
        await eventually(lambda code=code: rig.redis.zscore(keys.TO_SEAL, code))
        await kill_after(rig, write, lambda: end_claims(rig.redis))
        assert await answers_about(rig.site, code) == before

        async def done(code=code):
            await end_claims(rig.redis)
            return await rig.redis.zscore(keys.TO_SEAL, code) is None

        await eventually(done)
        assert await rig.redis.hexists(keys.room_rounds(code), 1)
        assert await answers_about(rig.site, code) == before


async def test_killed_while_the_log_of_a_running_race_is_shortened(rig, redis_url):
    async with ordeal([rig.site], redis_url) as race:
        for write in (b"sf:chart:", b"shorten"):
            await kill_after(rig, write, lambda: rig.redis.zadd(keys.TO_SEAL, {race.code: 0}))
            await race.goes_on()


@pytest.mark.parametrize("write", [*SWEEP_WRITES, *SEALING_WRITES])
async def test_killed_at_each_write_of_the_migration(rig, redis_url, serve, clock, write):
    async def restore():
        async with open_store(redis_url) as store:
            await store.backups.restore(FORMAT_1 / "data.backup", replace=False)

    async def migrated():
        await end_claims(rig.redis)
        return await all_logs_are_short(rig.redis)

    await eventually(lambda: rig.redis.exists(keys.SWEPT))
    await kill_after(rig, write, restore)
    await eventually(migrated)
    await rig.server.stop()
    clock.set(kept_in(FORMAT_1)["time"])
    await check_opens_whole(await serve(), FORMAT_1)
