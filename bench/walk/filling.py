"""Counts the CPU and the Redis commands of each long list, on usual data and on ten times as much."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import uvloop
from pydantic_core import to_json

from stonefall.app import open_engine
from stonefall.features.admin.service import Console
from stonefall.features.daily.calendar import monday_of
from stonefall.features.daily.schedule import origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.ghosts.ghost import Challenge, Footprint, Ghost
from stonefall.features.ghosts.service import Ghosts
from stonefall.features.ghosts.store import GhostStore
from stonefall.features.groups.service import Groups
from stonefall.features.groups.store import GroupStore
from stonefall.features.players.service import Players
from stonefall.features.players.store import Played
from stonefall.features.progress.service import Progress
from stonefall.features.progress.store import SpeedStore
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.live.engine import Engine
from stonefall.race.scoring.rating import Change
from stonefall.race.state.origin import Solo
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Outcome, Result
from stonefall.race.state.room import race_id
from stonefall.setter.generating import generate
from stonefall.settings import Settings
from stonefall.store.redis.managed import managed_redis

Read = Callable[[], Awaitable[object]]

READS = 15
YOU = "p0"
FRIENDS = [f"p{number}" for number in range(1, 41)]
SUNDAY = date(2025, 6, 29)
BILLING = Billing("fresh", "stostone", "8x8", "medium")


async def add_names(engine: Engine, count: int, rng: Random) -> None:
    for first in range(0, count, 100):
        names = {
            f"p{number}": "".join(rng.choice("bdghkmnprst") + rng.choice("aeou") for _ in range(4)).title()
            for number in range(first, first + 100)
        }
        await asyncio.gather(*map(engine.service(Players).store.set_name, names, names.values()))


async def add_races(engine: Engine, count: int, rng: Random) -> None:
    """Each is rated, has four racers, and is in a room of its own."""
    store, speeds = engine.service(Players).store, SpeedStore(engine.store.pipeline)

    async def add(number: int, order: list[str], points: float) -> None:
        code, at, place = f"R{number:05}", 1_700_000_000_000 + 600_000 * number, order.index(YOU) + 1
        results = (Result(who, who, n, 60_000 * n, "solved", rated=True) for n, who in enumerate(order, 1))
        await engine.store.results.record(code, Outcome(1, None, at, tuple(results), BILLING, True))
        played = Played(code, 1, "race", at, BILLING, place, len(order), 60_000 * place, "solved")
        await store.note_played(YOU, race_id(code, 1), played)
        await store.note_rating_change(YOU, race_id(code, 1), Change(points, 0.999, True))
        await speeds.note(YOU, race_id(code, 1), 1 / place)

    for first in range(0, count, 100):
        orders = [rng.sample([YOU, *rng.sample(FRIENDS, 3)], 4) for _ in range(100)]
        await asyncio.gather(*(add(n, order, rng.gauss(0, 0.2)) for n, order in enumerate(orders, first)))


async def add_group(engine: Engine, group: str, size: int, weeks: int, rng: Random) -> None:
    """Two in three of its members solve each daily."""
    store, members = GroupStore(engine.store.pipeline), [f"p{number}" for number in range(size)]
    days = [SUNDAY - timedelta(back) for back in range(7 * weeks)]
    await store.create(group, group)
    await asyncio.gather(*(store.add(group, member, monday_of(days[-1])) for member in members))
    chart = generate("stostone", "6x6", "easy", "lists")
    for day in days:
        await engine.service(Daily).stores["daily"].offer(day, chart)
        table = engine.service(Ranking).times(origin_of("daily", day))
        await table.clear()
        solvers = rng.sample(members, 2 * size // 3)
        await asyncio.gather(
            *(table.put(p, Score(rng.randrange(30_000, 600_000), "ACDEFH")) for p in solvers)
        )


async def add_ghosts(engine: Engine, count: int, rng: Random) -> None:
    """Half are of dailies, and half of fresh charts. Three friends have raced every third one."""
    store, chart = GhostStore(engine.store.pipeline), generate("stostone", "8x8", "easy", "lists")
    trail = tuple(Footprint(1000 * step, step, None, step / 64) for step in range(1, 65))
    for number in range(count):
        solo = Solo("daily", str(SUNDAY - timedelta(number))) if number % 2 else None
        await store.sent.add(YOU, f"g{number}")
        await store.put(f"g{number}", Ghost(YOU, chart, solo, 64_000, trail), None)
        for friend in rng.sample(FRIENDS, 0 if number % 3 else 3):
            await store.note_challenge(f"g{number}", friend, Challenge(rng.randrange(99_000), None), None)


async def fill(engine: Engine, scale: int) -> dict[str, Read]:
    rng, progress, table = Random(0), engine.service(Progress), engine.service(Groups).table
    games, members, ghosts, names = 200 * scale, 20 * scale, 20 * scale, 1000 * scale
    await add_names(engine, names, rng)
    await add_races(engine, games, rng)
    await add_group(engine, "old", members, 9, rng)
    await add_group(engine, "new", members, 1, rng)
    await add_ghosts(engine, ghosts, rng)
    return {
        f"/api/me, {games} games": partial(engine.service(Players).profile, YOU),
        f"/api/me/ratings, {games} games": partial(progress.ratings, YOU),
        f"/api/me/pace, {games} games": partial(progress.pace, YOU),
        f"/api/me/friends, {games} games": partial(progress.friends, YOU),
        f"A group of {members}, one week": partial(table, YOU, "new", "", "daily", SUNDAY),
        f"A group of {members}, nine weeks": partial(table, YOU, "old", "", "daily", SUNDAY),
        f"{ghosts} ghosts": partial(engine.service(Ghosts).sent_by, YOU),
        f"A search among {names} names": partial(engine.service(Console).conduct.find, "kama"),
    }


async def cpu_ms(read: Read) -> float:
    began = time.thread_time()
    to_json(await read())
    return 1000 * (time.thread_time() - began)


async def measure(folder: Path, scale: int) -> None:
    async with managed_redis(folder) as url, open_engine(Settings(redis_url=url)) as engine:
        pipeline = engine.store.pipeline
        for label, read in (await fill(engine, scale)).items():
            first, *later = [await cpu_ms(read) for _ in range(1 + READS)]
            with patch.object(pipeline, "send", wraps=pipeline.send) as send:
                await read()
            median = statistics.median(later)
            print(f"{label:32} {median:6.1f} ms, at first {first:6.1f}; {send.call_count:6} commands")


if __name__ == "__main__":
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as scratch:
            uvloop.run(measure(Path(scratch), times))
