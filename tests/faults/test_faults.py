"""No acknowledged stroke is lost or applied twice, whatever breaks. FAULT_SEEDS=10 makes it a long run."""

import asyncio
import os
import random
import signal
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

import pytest
from redis.asyncio import Redis

from stonefall.store.redis.managed import managed_redis
from tests.support.bot import Site
from tests.support.ordeal import ordeal
from tests.support.process import server_process
from tests.support.relay import relay_to

pytestmark = pytest.mark.slow

FREEZE_S = 5


@pytest.fixture
async def rig(tmp_path, http):
    """Two server processes, which reach one Redis through a relay."""
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(managed_redis(tmp_path))
        line = await stack.enter_async_context(relay_to(url))
        flags = ("--redis-url", f"redis://127.0.0.1:{line.port}")
        servers = await asyncio.gather(*(stack.enter_async_context(server_process(*flags)) for _ in range(2)))
        yield SimpleNamespace(url=url, line=line, servers=servers, sites=[Site(s.url, http) for s in servers])


async def ask_redis(rig, *command):
    async with Redis.from_url(rig.url) as redis:
        return await redis.execute_command(*command)


async def kill_a_server(rig, race):
    server = race.rng.choice(rig.servers)
    await server.stop(signal.SIGKILL)
    await race.goes_on()
    await server.start()


async def rolling_restart(rig, race):
    for server in rig.servers:
        assert await server.stop() == 0
        await race.goes_on()
        await server.start()


async def kill_redis(rig, race):
    os.kill((await ask_redis(rig, "INFO"))["process_id"], signal.SIGKILL)
    await race.goes_on()


async def freeze_redis(rig, race):
    pid = (await ask_redis(rig, "INFO"))["process_id"]
    os.kill(pid, signal.SIGSTOP)
    try:
        await asyncio.gather(race.hears_of_outage(), asyncio.sleep(FREEZE_S))
    finally:
        os.kill(pid, signal.SIGCONT)


async def lose_replies(rig, race):
    lost = []

    def after_an_append(data, upstream):
        if not upstream and data.startswith(b":1\r\n") and len(lost) < 6:
            lost.append(data)
            return None
        return data

    rig.line.intercept = after_an_append
    await race.until(lambda: len(lost) == 6)


async def cut_subscriptions(rig, race):
    for _ in range(2):
        await ask_redis(rig, "CLIENT", "KILL", "TYPE", "pubsub")
        await race.goes_on()
    rig.line.intercept = lambda data, _: b"" if b"smessage" in data else data
    await race.goes_on()
    rig.line.intercept = lambda data, _: data


async def fill_memory(rig, race):
    heard = asyncio.create_task(race.hears_of_outage())
    await ask_redis(rig, "CONFIG", "SET", "maxmemory", 1)
    await heard
    await ask_redis(rig, "CONFIG", "SET", "maxmemory", 0)


async def bad_clients(rig, race):
    deaf, flood, garbage, vanishing = [await race.rng.choice(rig.sites).visit(race.code) for _ in range(4)]
    deaf.socket._conn.transport.pause_reading()
    vanishing.socket._conn.transport.abort()
    garbage.socket._conn.transport.write(race.rng.randbytes(4096))
    with suppress(ConnectionError):
        for _ in range(2000):
            await flood.socket.send_bytes(race.rng.randbytes(race.rng.randrange(40)))
    await flood.closed()


async def everyone_reconnects(rig, race):
    crowd = await asyncio.gather(*(rig.sites[i % 2].visit(race.code) for i in range(100)))
    for bot in crowd + [viewer.bot for viewer in race.viewers]:
        if bot.socket._conn and bot.socket._conn.transport:
            bot.socket._conn.transport.abort()
    await asyncio.gather(*(rig.sites[i % 2].visit(race.code, like=bot) for i, bot in enumerate(crowd)))


FAULTS = [
    kill_a_server,
    rolling_restart,
    kill_redis,
    freeze_redis,
    lose_replies,
    cut_subscriptions,
    fill_memory,
    bad_clients,
    everyone_reconnects,
]


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_race_outlives(rig, fault):
    async with ordeal(rig.sites, rig.url) as race:
        await fault(rig, race)


if seeds := int(os.environ.get("FAULT_SEEDS", 0)):

    @pytest.mark.parametrize("seed", range(seeds))
    async def test_a_race_outlives_every_fault_in_any_order(rig, seed):
        async with ordeal(rig.sites, rig.url, seed) as race:
            for fault in random.Random(seed).sample(FAULTS, len(FAULTS)):
                await fault(rig, race)
                await race.goes_on()
