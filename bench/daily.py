"""What a whole daily costs: the page, a solve, its verdict, the tables, the replay and the analysis."""

import argparse
import asyncio
import secrets
from collections import Counter
from datetime import UTC, datetime
from random import Random
from typing import Any

import aiohttp
import msgpack

from bench.load import servers
from bench.load.measure import measure_stonefall
from bench.worst.player import bearer
from stonefall.features.daily.store import DailyStore
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.setter.generating import generate
from stonefall.setter.par import par_ms, whole_path
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import verify
from stonefall.store import keys
from stonefall.store.store import Store, open_store

Solve = list[tuple[float, tuple[int, int]]]
"""Each stroke's pause in seconds, and its one change."""

_STROKES, _STALLS, _DROPS = 80, 3, 2
_STALL_S, _STROKE_S = 5.5, 0.25
_SWAP_CHANCE = 0.35
_SHARE_OF_PAR = 1 / 20
"""The least time. It counts, yet on a hard chart the review has to follow the order of the deductions."""
_ARRIVALS_S = 5
_ASK_AGAIN_S = 2
_SEAL_AFTER_MS = "5000"


def solves_of(chart: Chart, count: int) -> list[Solve]:
    """Each goes its own way near the chart's path, makes its own slips, and stalls at its own places."""
    path = [step.changes for step in whole_path(chart)]
    return [_solve(path, _SHARE_OF_PAR * par_ms(chart) / 1000, Random(seed)) for seed in range(count)]


def _solve(path: list[tuple[tuple[int, int], ...]], least_s: float, rng: Random) -> Solve:
    steps = [rng.sample(changes, len(changes)) for changes in path]
    for place in range(len(steps) - 1):
        if rng.random() < _SWAP_CHANCE:
            steps[place], steps[place + 1] = steps[place + 1], steps[place]
    changes = [change for step in steps for change in step]
    for cell, mark in rng.sample(changes[:-1], max(0, _STROKES - len(changes)) // 2):
        place = changes.index((cell, mark))
        changes[place:place] = [(cell, DARK + WHITE - mark), (cell, UNDECIDED)]
    pauses = [_STROKE_S * rng.uniform(0.7, 1.3) for _ in changes]
    stall_s = max(_STALL_S, (least_s - sum(pauses)) / _STALLS)
    for place in rng.sample(range(len(changes)), _STALLS):
        pauses[place] += stall_s
    return list(zip(pauses, changes, strict=True))


async def play(http: aiohttp.ClientSession, number: int, solve: Solve) -> str:
    """Gives the review's verdict."""
    headers = bearer(secrets.token_urlsafe(32))
    heard: asyncio.Queue[Any] = asyncio.Queue()

    async def get(path: str) -> Any:
        async with http.get(f"/api{path}", headers=headers) as answer:
            return await answer.json()

    async def listen() -> None:
        """All the time, or the server's pings would go unanswered during a stall."""
        async for frame in socket:
            heard.put_nowait(msgpack.unpackb(frame.data))
        heard.put_nowait({"type": "error", "message": "The socket has closed."})

    async def hear(kind: str) -> None:
        while (message := await heard.get())["type"] != kind:
            if message["type"] == "error":
                raise RuntimeError(message["message"])

    await asyncio.sleep(Random(number).uniform(0, _ARRIVALS_S))
    await (await http.get("/daily")).read()
    await get("/daily")
    await get("/daily/leaderboard")
    made = await http.post("/api/daily/start", json={"name": f"Solver {number}"}, headers=headers)
    room = f"/rooms/{(await made.json())['code']}"
    async with http.ws_connect(f"/api{room}/socket?v=1", headers=headers) as socket:
        listening = asyncio.create_task(listen())
        await hear("seat")
        drops = Random(number).sample(range(1, len(solve)), _DROPS)
        for seq, (pause_s, change) in enumerate(solve, 1):
            await asyncio.sleep(pause_s)
            if seq in drops:
                await socket.send_bytes(msgpack.packb({"type": "drop", "round": 1}))
            stroke = {"round": 1, "pen": "pen", "seq": seq, "action": "mark", "changes": [change]}
            await socket.send_bytes(msgpack.packb({"type": "stroke", **stroke}))
            await hear("ack")
        while (verdict := (await get(f"{room}/1/review"))["state"]) == "pending":  # noqa: ASYNC110
            await asyncio.sleep(_ASK_AGAIN_S)
        await get(f"{room}/1/pace")
    await listening
    await get("/daily")
    await get("/daily/leaderboard")
    await get(f"{room}/1/replay")
    await get(f"{room}/1/analysis")
    return str(verdict)


async def _commands(store: Store) -> Counter[str]:
    stats = await store.pipeline.call("INFO", "commandstats")
    return Counter({name.removeprefix("cmdstat_"): each["calls"] for name, each in stats.items()})


def _cpu_ms(server: servers.Running) -> Counter[str]:
    main, *redis = server.processes
    workers = [child for child in main.children(recursive=True) if child not in redis]
    seconds = {
        "server": sum(main.cpu_times()[:2]),
        # Those that have ended count too.
        "workers": sum(sum(worker.cpu_times()[:2]) for worker in workers) + sum(main.cpu_times()[2:4]),
        "Redis": sum(sum(process.cpu_times()[:2]) for process in redis),
    }
    return Counter({name: round(1000 * used) for name, used in seconds.items()})


async def measure(label: str, chart: Chart, solvers: int, stroke_us: float) -> None:
    solves = solves_of(chart, solvers)
    async with (
        servers.stonefall(SEAL_AFTER_MS=_SEAL_AFTER_MS) as server,
        open_store(server.redis_url) as store,
        aiohttp.ClientSession(
            f"http://127.0.0.1:{server.port}",
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            raise_for_status=True,
        ) as http,
    ):
        await DailyStore(store.pipeline, "daily").offer(datetime.now(UTC).date(), chart, pin=True)
        cpu, commands = _cpu_ms(server), await _commands(store)
        verdicts = Counter(await asyncio.gather(*(play(http, *each) for each in enumerate(solves))))
        while await store.pipeline.call("ZCARD", keys.TO_SEAL):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        cpu, commands = _cpu_ms(server) - cpu, await _commands(store) - commands
    ms = cpu.total() / solvers
    parts = ", ".join(f"{name} {used / solvers:.1f}" for name, used in cpu.items())
    most = ", ".join(f"{name} {calls / solvers:.0f}" for name, calls in commands.most_common(12))
    print(f"A daily on {label}, over {solvers} solvers, with the verdicts {dict(verdicts)}:")
    print(f"  {ms:.1f} ms of CPU ({parts}), or {1000 * ms / stroke_us:.0f} strokes of {stroke_us:.0f} µs")
    print(f"  {commands.total() / solvers:.0f} Redis commands ({most})", flush=True)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solvers", type=int, default=200)
    parser.add_argument("--grade", action="append", help="of a generated 8x8; by default medium and hard")
    parser.add_argument("--link", help="a Sto-stone to play in their place")
    parser.add_argument("--stroke-us", type=float, help="a stroke of the standard load; by default measured")
    options = parser.parse_args()
    stroke_us = options.stroke_us or (await measure_stonefall(1000, 5)).cpu_us
    if options.link:
        await measure("the given chart", verify(read_chart(options.link)), options.solvers, stroke_us)
        return
    for grade in options.grade or ("medium", "hard"):
        await measure(f"a {grade} 8x8", generate("stostone", "8x8", grade, 0), options.solvers, stroke_us)


if __name__ == "__main__":
    asyncio.run(main())
