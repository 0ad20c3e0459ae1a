"""Keeps the weekly leagues and the table of ratings in step with the results, and reads them."""

import asyncio
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from stonefall.features.daily.calendar import monday_of, sunday_of, week_up_to
from stonefall.features.daily.schedule import Track
from stonefall.features.daily.service import Daily
from stonefall.features.leagues import scores
from stonefall.features.leagues.bodies import League, LeagueRow, LeagueWeek, RatingRow, RatingTable
from stonefall.features.leagues.store import Ladder, Place, drop_unsifted_ratings, ratings_ladder, week_ladder
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.race.scoring.rating import shown_rating
from stonefall.store import keys
from stonefall.store.scanning import scan_names

TOP = 20
WEEKS_LISTED = 8
_MOST_WINNERS = 3
_FILLED = "leagues and established ratings"
_FILL_AT_ONCE = 100
_LOOK_EVERY_S = 600
_Row = TypeVar("_Row")


class Leagues:
    def __init__(self, engine: Engine) -> None:
        self._pipeline = engine.store.pipeline
        self._ratings = ratings_ladder(self._pipeline)
        self._players, self._daily = engine.service(Players), engine.service(Daily)
        self._players.rating_changed.add(self._follow_rating)
        self._daily.result_changed.add(self._follow_week)
        engine.background.repeat("Filling the league tables", self.fill, _LOOK_EVERY_S)

    async def league(self, viewer: str | None, track: Track, day: date) -> League:
        """Of the week that has this day."""
        ladder = week_ladder(self._pipeline, track, day)
        players, top, you = await self._rows(ladder, viewer, _league_row)
        mondays = (await self._daily.stores[track].weeks_before(day))[:WEEKS_LISTED]
        banned = await self._players.banned()
        return League(
            track=track,
            monday=monday_of(day),
            today=self._daily.today(),
            players=players,
            top=top,
            you=you,
            earlier=tuple(
                await asyncio.gather(*(self._winners(track, monday, banned) for monday in mondays))
            ),
        )

    async def ratings(self, viewer: str | None) -> RatingTable:
        players, top, you = await self._rows(self._ratings, viewer, _rating_row)
        left = await self._players.races_until_listed(viewer) if viewer and not you else 0
        return RatingTable(players=players, top=top, you=you, races_until_listed=left if viewer else None)

    async def fill(self) -> None:
        """From results that are older than the tables. The mark comes last, so a cut run is done again."""
        if await self._pipeline.call("SISMEMBER", keys.SWEPT, _FILLED):
            return
        await drop_unsifted_ratings(self._pipeline)
        async for players in scan_names(self._pipeline, keys.player("*", "ratings")):
            await asyncio.gather(*map(self._follow_rating, players))
        for track, store in self._daily.stores.items():
            for day in reversed(await store.days(date.min, self._daily.today())):
                for first in range(0, await store.table(day).count(), _FILL_AT_ONCE):
                    solvers = await store.table(day).ranked(first, first + _FILL_AT_ONCE - 1)
                    await asyncio.gather(*(self._follow_week(track, day, player) for player, _ in solvers))
        await self._pipeline.call("SADD", keys.SWEPT, _FILLED)

    async def _rows(
        self, ladder: Ladder, viewer: str | None, row: Callable[[Place, str], _Row]
    ) -> tuple[int, tuple[_Row, ...], _Row | None]:
        players, top, own = await ladder.standings(TOP, await self._players.banned(), viewer)
        shown = dict.fromkeys(place.player for place in (*top, own) if place)
        names = await self._players.public_names(list(shown))
        return (
            players,
            tuple(row(p, names[p.player]) for p in top),
            row(own, names[own.player]) if own else None,
        )

    async def _winners(self, track: Track, monday: date, banned: frozenset[str]) -> LeagueWeek:
        best = await week_ladder(self._pipeline, track, monday).standings(_MOST_WINNERS, banned)
        first = [place for place in best.top if place.rank == 1]
        names = await self._players.public_names([place.player for place in first])
        return LeagueWeek(monday=monday, winners=tuple(_league_row(p, names[p.player]) for p in first))

    async def _follow_week(self, track: Track, day: date, player: str) -> None:
        tables = [self._daily.stores[track].table(each) for each in week_up_to(sunday_of(day))]

        async def reckon() -> int | None:
            days = await asyncio.gather(*(table.times([player]) for table in tables))
            return scores.week_score([times[player] for times in days if times])

        await week_ladder(self._pipeline, track, day).follow(player, reckon)

    async def _follow_rating(self, player: str) -> None:
        async def reckon() -> int | None:
            if await self._players.races_until_listed(player):
                return None
            changes = await self._players.store.rating_changes(player)
            return scores.rating_score(shown_rating(changes.values()), len(changes))

        await self._ratings.follow(player, reckon)


def _league_row(place: Place, name: str) -> LeagueRow:
    days, time_ms = scores.days_and_time(place.score)
    return LeagueRow(rank=place.rank, player=place.player, name=name, days=days, time_ms=time_ms)


def _rating_row(place: Place, name: str) -> RatingRow:
    rating, races = scores.rating_and_races(place.score)
    return RatingRow(rank=place.rank, player=place.player, name=name, rating=rating, races=races)
