"""Reads the weekly leagues and the table of ratings, and fills them from older results."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from datetime import date
from functools import partial

from stonefall.features.daily.calendar import monday_of
from stonefall.features.daily.schedule import Track, origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.leagues.bodies import (
    League,
    LeagueRow,
    LeagueWeek,
    OwnRating,
    RatingRow,
    RatingTable,
)
from stonefall.features.leagues.ratings import Ratings
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Entry
from stonefall.features.ranking.weeks import days_and_time
from stonefall.live.custody import Need
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import TODAY, Kind, following
from stonefall.race.scoring.rating import rounded_rating, shown_points, shown_rating
from stonefall.race.state.room import race_id
from stonefall.store import keys
from stonefall.store.living import holding
from stonefall.store.scanning import scan_names

WEEKS_LISTED = 8
_MOST_WINNERS = 3
_FILLED = "leagues and exact ratings"
_UNSIFTED_RATINGS = "sf:ratings"
"""The table of earlier releases, which listed everyone who had a rating."""
_FILL_AT_ONCE = 100
_LOOK_EVERY_S = 600


class Leagues:
    def __init__(self, engine: Engine) -> None:
        self._pipeline, self._ratings = engine.store.pipeline, Ratings(engine)
        self._players, self._daily = engine.service(Players), engine.service(Daily)
        self._ranking, self._results = engine.service(Ranking), engine.store.results
        self._registry = engine.registry
        engine.background.repeat("Filling the league tables", self.fill, _LOOK_EVERY_S)
        engine.topics.declare(Kind("league", self._admit_to_week, reads_per_second=20))
        engine.topics.declare(Kind("ratings", following(*self._ranking.ratings.followed)))

    async def league(self, viewer: str | None, track: Track, day: date) -> League:
        """Of the week that has this day."""
        players, top, you, left_out = await self._ranking.standings(
            self._ranking.week(origin_of(track, day)), viewer
        )
        mondays = await self._daily.stores[track].weeks_before(day, WEEKS_LISTED)
        return League(
            track=track,
            monday=monday_of(day),
            today=self._daily.today(),
            players=players,
            top=tuple(map(_league_row, top)),
            you=_league_row(you) if you else None,
            left_out=left_out,
            earlier=tuple(await asyncio.gather(*(self._winners(track, monday) for monday in mondays))),
        )

    async def ratings(self, viewer: str | None) -> RatingTable:
        players, top, you, left_out = await self._ranking.standings(self._ranking.ratings, viewer)
        left = await self._players.races_until_listed(viewer) if viewer and not you else 0
        return RatingTable(
            players=players,
            top=tuple(map(_rating_row, top)),
            you=_rating_row(you) if you else None,
            left_out=left_out,
            races_until_listed=left if viewer else None,
        )

    async def rating_change(self, code: str, round_number: int, player: str) -> OwnRating:
        # Someone who is kept from the results may not learn here that the race is over.
        shown = (await self._registry.find(code, player, Need.VISIT)).outcomes
        is_over = any(outcome.round == round_number for outcome in shown)
        # Asked first, since the changes are written before the round stops being expected.
        is_pending = not is_over or await self._results.is_expected(code, round_number)
        changes = await self._players.store.rating_changes(player)
        own = changes.get(race_id(code, round_number))
        return OwnRating(
            is_pending=is_pending,
            change=shown_points([own]) if own else None,
            rating=shown_rating(changes.values()),
        )

    async def fill(self) -> None:
        """From results that are older than the tables. The mark comes last, so a cut run is done again."""
        if await self._pipeline.call("SISMEMBER", keys.SWEPT, _FILLED):
            return
        await self._pipeline.call("UNLINK", _UNSIFTED_RATINGS)
        async for players in scan_names(self._pipeline, keys.player("*", "ratings")):
            await self._fill_in(players, self._ratings.update_table)
        for track, store in self._daily.stores.items():
            for day in reversed(await store.days(date.min, self._daily.today())):
                origin = origin_of(track, day)
                table = self._ranking.times(origin)
                for first in range(0, await table.size(), _FILL_AT_ONCE):
                    solvers = await table.between(first, first + _FILL_AT_ONCE - 1)
                    await self._fill_in(solvers, partial(self._ranking.add_up_week, origin))
        await self._pipeline.call("SADD", keys.SWEPT, _FILLED)

    async def _admit_to_week(self, topic_id: str, _: str | None) -> set[str]:
        track, day = self._daily.topics.daily_in(topic_id)
        mondays = await self._daily.stores[track].weeks_before(day, WEEKS_LISTED)
        return {TODAY}.union(
            *(self._ranking.week(origin_of(track, each)).followed for each in (day, *mondays))
        )

    async def _fill_in(self, players: Collection[str], enter: Callable[[str], Awaitable[None]]) -> None:
        async with holding(self._pipeline, players) as deleted:
            await asyncio.gather(*(enter(player) for player in players if player not in deleted))

    async def _winners(self, track: Track, monday: date) -> LeagueWeek:
        best = await self._ranking.standings(self._ranking.week(origin_of(track, monday)), most=_MOST_WINNERS)
        return LeagueWeek(
            monday=monday, winners=tuple(map(_league_row, best.winners)), left_out=best.left_out
        )


def _league_row(entry: Entry) -> LeagueRow:
    days, time_ms = days_and_time(entry.score)
    return LeagueRow(rank=entry.rank, player=entry.player, name=entry.name, days=days, time_ms=time_ms)


def _rating_row(entry: Entry) -> RatingRow:
    rating, races = rounded_rating(-entry.score), int(entry.note or 0)
    return RatingRow(rank=entry.rank, player=entry.player, name=entry.name, rating=rating, races=races)
