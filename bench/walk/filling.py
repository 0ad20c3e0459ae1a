"""Writes a site's past straight into the stores. `scale` is 1 for usual data, and 10 for the larger."""

import asyncio
from collections.abc import Awaitable, Iterable
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random

from stonefall.app import open_engine
from stonefall.features.admin.service import Console
from stonefall.features.challenges.challenge import origin_at
from stonefall.features.challenges.ghost import Footprint, Ghost, Taken
from stonefall.features.challenges.ghost_store import GhostStore
from stonefall.features.challenges.link_store import Heading, LinkStore
from stonefall.features.daily.calendar import monday_of
from stonefall.features.daily.schedule import origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.group import Group
from stonefall.features.groups.store import GroupStore
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import Case, SolveId
from stonefall.features.leagues.service import Leagues
from stonefall.features.moderation.service import Moderation
from stonefall.features.moderation.store import Evidence
from stonefall.features.players.migration import Migration
from stonefall.features.players.sanctions import Sanction
from stonefall.features.players.service import Players
from stonefall.features.players.store import Played
from stonefall.features.progress.store import SpeedStore
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.features.ranking.weeks import week_score
from stonefall.features.seasons.store import SeasonStore
from stonefall.features.seasons.week_charts import challenge_of
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.race.scoring.rating import Change
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Outcome, Result
from stonefall.race.state.room import race_id
from stonefall.setter.generating import generate
from stonefall.settings import Settings
from stonefall.web.identity import player_id

TOKENS = [f"walker-{number:036}" for number in range(10_000)]
PLAYERS = [player_id(token) for token in TOKENS]
YOU, FRIENDS = PLAYERS[0], PLAYERS[1:41]
GROUP, GHOST, LINK = "group0", "ghost0", "link00000000"
_BILLING = Billing("fresh", "stostone", "8x8", "medium")


async def together(work: Iterable[Awaitable[object]], at_once: int = 500) -> None:
    rest = iter(work)
    while batch := list(islice(rest, at_once)):
        await asyncio.gather(*batch)


class Past:
    def __init__(self, engine: Engine, scale: int) -> None:
        self._engine, self._scale, self._rng = engine, scale, Random(0)
        self._pipeline, self._now = engine.store.pipeline, engine.store.clock.now()
        self._players, self._ranking = engine.service(Players), engine.service(Ranking)
        self._today, self._chart = engine.service(Daily).today(), generate("stostone", "8x8", "easy", "walk")

    async def names(self) -> None:
        def name() -> str:
            return "".join(self._rng.choice("bdghkmnprst") + self._rng.choice("aeou") for _ in range(4))

        await together(self._players.store.set_name(each, name().title()) for each in self._first(1000))
        await together(self._players.store.note_seen(each, "chart", "R00000:1") for each in self._first(1000))

    async def races(self) -> None:
        """Each is rated, has four racers, and is in a room of its own."""
        store, speeds = self._players.store, SpeedStore(self._pipeline)

        async def add(number: int, order: list[str], points: float) -> None:
            code, at, place = f"R{number:05}", self._now - 6_000_000 * (number + 1), order.index(YOU) + 1
            results = (
                Result(who, who, n, 60_000 * n, "solved", rated=True) for n, who in enumerate(order, 1)
            )
            await self._engine.store.results.record(
                code, Outcome(1, None, at, tuple(results), _BILLING, True)
            )
            played = Played(code, 1, "race", at, _BILLING, place, len(order), 60_000 * place, "solved")
            await store.note_played(YOU, race_id(code, 1), played)
            await store.note_rating_change(YOU, race_id(code, 1), Change(points, 0.999, True))
            await speeds.note(YOU, race_id(code, 1), 1 / place)

        rng, ratings = self._rng, self._ranking.ratings
        await together(
            add(number, rng.sample([YOU, *rng.sample(FRIENDS, 3)], 4), rng.gauss(0, 0.2))
            for number in range(200 * self._scale)
        )
        await together(ratings.put(each, Score(-rng.gauss(1500, 200), "30")) for each in self._first(200))

    async def dailies(self) -> None:
        """A group has played for 110 days, or three years. Two in three of its members solve each daily."""
        groups, members = GroupStore(self._pipeline), self._first(20)
        days = [self._today - timedelta(back) for back in range(110 * self._scale)]
        for number in range(self._scale):
            since = dict.fromkeys([YOU] if number else members, monday_of(days[-1]))
            await groups.save(None, Group(f"group{number}", f"Club {number}", YOU, since))
            await together(groups.joined.add(member, f"group{number}") for member in since)
        store, attempts = self._engine.service(Daily).stores["daily"], self._engine.service(SoloGames).store
        await together(store.offer(day, self._chart) for day in days[1:])
        await together(store.begin(day, self._chart) for day in days[1:])
        await together(attempts.note_solved(YOU, origin_of("daily", day), 90_000) for day in days[1:])
        for day in days:
            await self._add_times(
                origin_of("daily", day), self._rng.sample(members[1:], 2 * len(members) // 3)
            )
        await self._add_times(origin_of("daily", self._today), self._first(200)[len(members) :])
        await together(
            self._ranking.week(origin_of("daily", day)).put(each, week_score([Score(self._time())]))
            for day in days[:63:7]
            for each in members
        )

    async def seasons(self) -> None:
        """Every week, two in three of that group race its chart, and a sixth meet twice for three races."""
        store, members, rng = SeasonStore(self._pipeline), self._first(20), self._rng

        async def race(day: date, code: str, number: int, racers: list[str]) -> None:
            results = tuple(Result(who, who, n, 9000 * n, "solved") for n, who in enumerate(racers, 1))
            await self._engine.store.results.record(code, Outcome(number, None, 0, results, _BILLING, False))
            await store.note_race(GROUP, day, code, number)

        for back in range(110 * self._scale):
            day = self._today - timedelta(back)
            await self._add_times(origin_of("variety", day), rng.sample(members, len(members) // 3))
            if day.weekday() == 0:
                await self._add_times(
                    origin_at(challenge_of(GROUP, day)), rng.sample(members[1:], 2 * len(members) // 3)
                )
            if day.weekday() in (0, 4):
                racers = rng.sample(members, len(members) // 6)
                await together(
                    race(day, f"S{back:05}", number, rng.sample(racers, len(racers))) for number in (1, 2, 3)
                )

    async def ghosts(self) -> None:
        """Half are of dailies, and half of fresh charts. Three friends have raced every third one."""
        store = GhostStore(self._pipeline)
        trail = tuple(Footprint(1000 * step, step, None, step / 64) for step in range(1, 65))

        async def add(number: int) -> None:
            solo = Solo("daily", str(self._today - timedelta(number))) if number % 2 else None
            chart = replace(self._chart, title=f"Chart {number}")
            await store.put(f"ghost{number}", Ghost(YOU, chart, solo, 64_000, trail), None)
            for friend in Random(number).sample(FRIENDS, 0 if number % 3 else 3):
                await store.note_taken(f"ghost{number}", friend, Taken(self._time(), None), None)

        await together(map(add, range(20 * self._scale)))

    async def links(self) -> None:
        store = LinkStore(self._pipeline)

        async def add(number: int) -> None:
            link = await store.id_for(YOU, str(number), f"link{number:08}")
            billing = replace(_BILLING, title=f"Chart {number}")
            await store.create(link, Heading(YOU, self._now - number, str(number), billing), self._chart)
            await self._add_times(Origin("link", link), self._first(50 if link == LINK else 1)[1:] or FRIENDS)

        await together(map(add, range(19 * self._scale)))

    async def conduct(self) -> None:
        """The console's lists: reports, held solves, sanctions and the log."""
        reports, holds = self._engine.service(Moderation).reports.store, self._engine.service(Holds).store

        async def add(number: int, player: str) -> None:
            await reports.add(Evidence("name", player, "Rude"), FRIENDS[number % 40], "offensive", self._now)
            solve = SolveId(f"H{number:05}", 1, player)
            await holds.open_case(solve, Case(None, "race", "", _BILLING, 9000, self._now))
            await holds.put_on_queue(solve, self._now)
            await self._players.sanctions.put(
                Sanction(player, "ban" if number % 2 else "mute", self._now, None)
            )

        for number, player in enumerate(self._first(1000)[-10 * self._scale :]):
            await add(number, player)
        log = self._engine.service(Console).log
        await together(log.add("Maria", "Muted for good", player) for player in self._first(100))

    def _first(self, usual_count: int) -> list[str]:
        return PLAYERS[: usual_count * self._scale]

    def _time(self) -> int:
        return self._rng.randrange(30_000, 600_000)

    async def _add_times(self, origin: Origin, players: list[str]) -> None:
        """In one command, since three years of `Table.put` would take minutes."""
        scores = (part for player in players for part in (self._time(), player))
        await self._pipeline.call("ZADD", self._ranking.times(origin).key, *scores)


async def fill(redis_url: str, scale: int) -> None:
    async with open_engine(Settings(redis_url=redis_url)) as engine:
        # As on a site that has long been running, these are done, and so are not timed with the calls.
        await engine.service(Leagues).fill()
        await engine.service(Migration).sweep()
        await engine.service(Migration).list_names()
        past = Past(engine, scale)
        for part in (
            past.names,
            past.races,
            past.dailies,
            past.seasons,
            past.ghosts,
            past.links,
            past.conduct,
        ):
            await part()
