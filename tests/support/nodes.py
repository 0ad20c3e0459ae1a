"""Redis servers on loopback, set up as an operator would."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from types import SimpleNamespace

from redis.asyncio import Redis
from redis.exceptions import RedisError

from stonefall.store.redis.program import redis_program
from tests.support.process import free_port
from tests.support.waiting import eventually


@asynccontextmanager
async def redis_nodes(parent):
    """Gives a function that starts a server from lines of configuration."""
    async with AsyncExitStack() as stack:

        async def start(*lines, flags=(), password=None):
            port = free_port()
            folder = parent / str(port)
            folder.mkdir()
            common = [f"port {port}", "bind 127.0.0.1", f'dir "{folder}"', "logfile log"]
            common += ["repl-diskless-sync-delay 0", *([f"requirepass {password}"] if password else [])]
            (folder / "conf").write_text("\n".join([*common, *lines]))
            process = await asyncio.create_subprocess_exec(await redis_program(), folder / "conf", *flags)
            stack.push_async_callback(process.wait)
            stack.callback(lambda: process.returncode is None and process.kill())
            url = f"redis://127.0.0.1:{port}"
            ask = (await stack.enter_async_context(Redis.from_url(url, password=password))).execute_command
            await eventually(lambda: answers(ask, "PING"))
            return SimpleNamespace(port=port, url=url, process=process, ask=ask)

        yield start


async def answers(ask, *command, saying=""):
    with suppress(RedisError):
        return saying in str(await ask(*command))
    return False


async def until_it_says(node, saying, *command):
    await eventually(lambda: answers(node.ask, *command, saying=saying))


async def cluster_of(nodes, primaries, *lines, spares=0, password=None):
    """The primaries share the slots equally, in order. The spares come after them, and have none."""
    buses = [free_port() for _ in range(primaries + spares)]
    cluster = [
        await nodes("cluster-enabled yes", f"cluster-port {bus}", *lines, password=password) for bus in buses
    ]
    for number, node in enumerate(cluster[:primaries]):
        first, after = (16384 * share // primaries for share in (number, number + 1))
        await node.ask("CLUSTER", "ADDSLOTSRANGE", first, after - 1)
    for node in cluster[1:]:
        await node.ask("CLUSTER", "MEET", "127.0.0.1", cluster[0].port, buses[0])
    for node in cluster:
        await until_it_says(node, "cluster_state:ok", "CLUSTER", "INFO")
    return cluster


async def owner_of(key, primaries):
    """Among primaries as `cluster_of` leaves them."""
    slot = await primaries[0].ask("CLUSTER", "KEYSLOT", key)
    return primaries[((slot + 1) * len(primaries) - 1) // 16384]
