import argparse
import asyncio
import multiprocessing
import re
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import uvloop

from bench import walk
from bench.walk.calls import Cost
from bench.walk.recipes import unmatched
from bench.walk.walking import PARTS, Choice, Walked, fill_apart, walk_apart
from stonefall.store.redis.managed import managed_redis

BUDGET_MS = 5
SCALES = (1, 10)


async def walk_at(scale: int, choice: Choice) -> Walked:
    """The server has a process of its own, so that its first reads find nothing warmed by the filling."""
    loop, spawn = asyncio.get_running_loop(), multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool,
    ):
        async with managed_redis(Path(folder)) as url:
            await loop.run_in_executor(pool, fill_apart, url, scale)
            return await loop.run_in_executor(pool, walk_apart, url, scale, Path(folder), choice)


def typical(costs: list[Cost]) -> Cost:
    """The median of the runs after the first."""
    return Cost(*map(statistics.median, zip(*(costs[1:] or costs), strict=True)))


def report(part: str, usual: dict[str, list[Cost]], large: dict[str, list[Cost]], most: int) -> None:
    rows = sorted(((typical(large[name]), name) for name in large if name in usual), reverse=True)
    unit = "whole process" if part == "command" else "event loop"
    print(f"\nThe worst {min(most, len(rows))} of {len(rows)} {part}s, in ms of the {unit}")
    print(f"{'':56}   usual  tenfold  growth  at first  commands     bytes  requests")
    for cost, name in rows[:most]:
        small = typical(usual[name]).ms
        print(
            f"{name:56} {small:7.1f} {cost.ms:8.1f} {cost.ms / small:7.1f} {large[name][0].ms:9.1f}"
            f" {cost.commands:9.0f} {cost.size:9.0f} {cost.requests:9.0f}"
        )
    if part == "route":
        print(f"Over the budget of {BUDGET_MS} ms: {sum(cost.ms > BUDGET_MS for cost, _ in rows)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=walk.__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="Walk only this part.")
    parser.add_argument("--only", type=re.compile, default="", help="Walk only the names that match.")
    parser.add_argument("--runs", type=int, help="How often to make each call.")
    parser.add_argument("--worst", type=int, default=10, help="How many of each part to print.")
    parser.add_argument("--profile", action="store_true", help="Print where the larger site's time goes.")
    flags = parser.parse_args()
    if missing := unmatched():
        sys.exit(f"bench/walk/recipes.py and the app differ in: {', '.join(sorted(missing))}")
    choice = Choice(flags.part or list(PARTS), flags.only, flags.runs, flags.profile)
    usual, large = (uvloop.run(walk_at(scale, choice)) for scale in SCALES)
    for part in large.costs:
        report(part, usual.costs[part], large.costs[part], flags.worst)
    if failures := usual.failures | large.failures:
        sys.exit("\n".join(f"{name} failed: {why}" for name, why in failures.items()))


if __name__ == "__main__":
    main()
