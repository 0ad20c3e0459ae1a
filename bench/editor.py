"""Times the editor's feedback on every edit from an empty board, and a race and hints beside a setter."""

import argparse
import asyncio
import secrets
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Any

import aiohttp
import msgpack
import uvloop

from bench.load import servers
from bench.load.client import Client
from bench.load.measure import hang_up
from bench.load.racing import Latencies, start_races
from bench.one_client import p99_ms
from bench.worst.player import bearer, visitor
from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.genres.kit.regions import regions_of
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.steps import GRADES
from stonefall.setter.collection import collection
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.generating import generate
from stonefall.setter.solving import for_seconds

_GOAL_MS = 300
_LIMIT_S = 15
"""As a server's, by default."""
_EDITS_PER_SECOND = 10


def edits(chart: Chart, rng: Random) -> Iterator[Chart]:
    """From the empty board: one wall at a time, room by room, and then the clues in any order."""
    regions = regions_of(GENRES[chart.genre].tiling(chart.size), chart.walls)
    room = {cell: index for index, region in enumerate(regions) for cell in region}
    walls = tuple(sorted(chart.walls, key=lambda wall: min(room[cell] for cell in wall)))
    clues = tuple(rng.sample(chart.clues, len(chart.clues)))
    yield from (Chart(chart.genre, chart.size, walls[:drawn]) for drawn in range(len(walls)))
    yield from (Chart(chart.genre, chart.size, walls, clues[:drawn]) for drawn in range(len(clues) + 1))


def drafts_of(genre_id: str, size: str, grades: Sequence[str]) -> list[Chart]:
    return [draft for grade in grades for draft in edits(generate(genre_id, size, grade, 0), Random(0))]


def cpu_ms(chart: Chart) -> float:
    began = time.process_time()
    feedback_on(chart, for_seconds(_LIMIT_S))
    return 1000 * (time.process_time() - began)


async def check(http: aiohttp.ClientSession, token: str, chart: Chart, **more: Any) -> tuple[int, Any]:
    body = {"text": write_chart_line(chart), **more}
    async with http.post("/api/editor/check", json=body, headers=bearer(token)) as answer:
        return answer.status, await answer.json()


def _spread(ms: list[float]) -> str:
    p90 = statistics.quantiles(ms, n=10, method="inclusive")[-1]
    return f"{statistics.median(ms):.0f} | {p90:.0f} | {max(ms):.0f}"


async def print_feedback(port: int, genre_ids: list[str], grades: list[str]) -> bool:
    print("Whole checks in ms, as CPU time and through HTTP.\n")
    print("| Genre | Size | Edits | CPU: median | p90 | Worst | HTTP: median | p90 | Worst | Cut short |")
    print("|---" * 10 + "|")
    is_met, token = True, secrets.token_urlsafe(32)
    for genre_id, size in ((name, size) for name in genre_ids for size in GENRES[name].sizes):
        drafts = drafts_of(genre_id, size, grades)
        cpu, waits, cut_short = list(map(cpu_ms, drafts)), [], 0
        async with visitor(port) as http:
            for chart in drafts:
                began = time.monotonic()
                status, feedback = await check(http, token, chart)
                waits.append(1000 * (time.monotonic() - began))
                assert status == 200, feedback
                cut_short += bool(feedback["cut_short"])
        is_met &= statistics.median(waits) < _GOAL_MS
        row = f"`{genre_id}` | {size} | {len(drafts)} | {_spread(cpu)} | {_spread(waits)} | {cut_short}"
        print(f"| {row} |", flush=True)
    return is_met


async def edit_fast(port: int, drafts: list[Chart]) -> None:
    """Waits for no answer, and shares its address with those who take hints."""
    token = secrets.token_urlsafe(32)

    async def edit(http: aiohttp.ClientSession, chart: Chart) -> None:
        status, answer = await check(http, token, chart, draft="bench")
        assert status == 200 or answer["code"] == "out-of-order", answer

    async with visitor(port) as http, asyncio.TaskGroup() as checks:
        for chart in cycle(drafts):
            checks.create_task(edit(http, chart))
            await asyncio.sleep(1 / _EDITS_PER_SECOND)


async def hint_ms(port: int) -> list[float]:
    """The first hint of each built-in Sto-stone chart, played alone."""
    waits, heard = [], asyncio.Queue[str]()

    async def hears(kind: str) -> None:
        while (told := await heard.get()) != kind:
            assert told != "error"

    async with visitor(port) as http:
        for key in (key for key, chart in collection().items() if chart.genre == MAIN_GENRE.id):
            token, body = secrets.token_urlsafe(32), {"chart": {"source": "collection", "id": key}}
            async with http.post("/api/solo", json=body, headers=bearer(token)) as made:
                code = (await made.json())["code"]
            client = await Client.connect(
                port, code, lambda frame: heard.put_nowait(msgpack.unpackb(frame)["type"]), token
            )
            await hears("seat")
            began = time.monotonic()
            client.send({"type": "hint", "round": 1})
            await hears("hint")
            waits.append(1000 * (time.monotonic() - began))
            hang_up([client])
    return waits


async def print_neighbours(port: int, seconds: float) -> None:
    print("\n| Beside | A race's p99, ms | A hint: median, ms | p90 | Worst |\n|---|---|---|---|---|")
    latencies, drafts = Latencies(), drafts_of("karst", "large", ["medium"])
    racers = await start_races(port, 1, latencies)
    await hint_ms(port)
    for name in ("Nobody", f"A setter who makes {_EDITS_PER_SECOND} edits a second on a large Karst"):
        setter = asyncio.create_task(asyncio.Event().wait() if name == "Nobody" else edit_fast(port, drafts))
        strokes_ms = await p99_ms(racers, latencies, seconds)
        print(f"| {name} | {strokes_ms:.1f} | {_spread(await hint_ms(port))} |", flush=True)
        setter.cancel()
        with suppress(asyncio.CancelledError):
            await setter
    hang_up([racer.client for racer in racers])


async def main(genre_ids: list[str], grades: list[str], seconds: float) -> bool:
    async with servers.stonefall(TRUSTED_PROXIES="127.0.0.1", MAX_MESSAGES_PER_SECOND="1000") as server:
        is_met = await print_feedback(server.port, genre_ids, grades)
        if seconds:
            await print_neighbours(server.port, seconds)
    return is_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--genres", nargs="*", default=list(GENRES))
    parser.add_argument("--grades", nargs="+", default=list(GRADES), help="a chart of each is drawn")
    parser.add_argument("--seconds", type=float, default=10, help="of racing, alone and beside the setter")
    options = parser.parse_args()
    sys.exit(not uvloop.run(main(options.genres, options.grades, options.seconds)))
