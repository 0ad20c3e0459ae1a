"""What one refusal costs the event loop, and what one move adds to Redis and to the server."""

import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

import aiohttp
import msgpack
from redis.asyncio import Redis

from bench.load.servers import Running
from bench.worst import inputs
from bench.worst.player import SMALL_CHART, Player, bearer, large_chart, race, whole_board

_REPEATS = 3
_MOVES = 100


async def refusals_ms(http: aiohttp.ClientSession, server: Running) -> dict[str, float]:
    """For each type of message and each route that refuses anything, its dearest refusal."""
    code, (racer,) = await race(http, SMALL_CHART, 1)
    nobody = await Player.connect(http, code, token="")
    dearest: dict[str, float] = {}

    async def refused(player: Player, frame: bytes) -> bool:
        await player.socket.send_bytes(frame)
        await player.hears("error", player.heard["error"] + 1)
        return True

    async def answered(request: inputs.Request) -> bool:
        async with http.request(
            request.method, request.path, data=request.body, headers=bearer("x" * 43), allow_redirects=False
        ) as answer:
            await answer.read()
            return answer.status >= 400

    trials = [
        ("`stroke`, with no identity", partial(refused, nobody, msgpack.packb(inputs.MALFORMED))),
        *((f"`{kind}`", partial(refused, racer, frame)) for kind, frame in inputs.frames()),
        *((f"`{route}`", partial(answered, request)) for route, request in inputs.requests(code)),
    ]
    for name, trial in trials:
        if await trial():
            costs = [await _loop_ms(server, trial) for _ in range(_REPEATS)]
            dearest[name] = max(dearest.get(name, 0), statistics.median(costs))
    return dearest


async def _loop_ms(server: Running, trial: Callable[[], Awaitable[object]]) -> float:
    # Linux's clock for another process's CPU time, which unlike /proc counts nanoseconds.
    clock = (~server.processes[0].pid << 3) | 2
    began = time.clock_gettime(clock)
    await trial()
    return (time.clock_gettime(clock) - began) * 1000


async def growth_kib(http: aiohttp.ClientSession, server: Running) -> AsyncIterator[tuple[str, float, float]]:
    """Each kind of move, with what one adds to Redis and to the server."""

    async def drop(racer: Player, number: int) -> None:
        await racer.send("drop", round=1)
        await racer.hears("dropped", number + 1)

    async def stroke(racer: Player, number: int, cells: int) -> None:
        await racer.stroke(whole_board(number + 1)[:cells])
        await racer.hears("ack", racer.seq)

    kinds: list[tuple[str, Callable[[Player, int], Awaitable[None]], dict[str, object]]] = [
        ("A drop", drop, {}),
        ("A fill or restart", partial(stroke, cells=2500), {}),
        ("One cell on a full wrong board", partial(stroke, cells=1), {}),
        ("The same with a 600 s delay", partial(stroke, cells=1), {"visibility": "delayed", "delay_s": 600}),
    ]
    async with Redis.from_url(server.redis_url) as redis:
        for name, move, options in kinds:
            code, (racer,) = await race(http, large_chart(), 1, **options)
            await racer.stroke(whole_board(0))
            await racer.hears("ack")
            stored, held = await _log_bytes(redis, code), server.server_bytes()
            for number in range(_MOVES):
                await move(racer, number)
            stored = await _log_bytes(redis, code) - stored
            yield name, stored / _MOVES / 1024, (server.server_bytes() - held) / _MOVES / 1024


async def _log_bytes(redis: Redis, code: str) -> int:
    return await redis.memory_usage(f"sf:{{{code}}}:log", samples=0) or 0
