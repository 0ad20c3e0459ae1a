"""The one owner of who is in a table, in what order, and under what name.

A feature supplies exact scores, of which the lowest is best: to a stored `Table` if the whole site can be
in it, or else as a `Sheet`. What it gets back has been through the same rules, whichever table it is:

- Equal scores share a place.
- A time counts only while nothing in its review stands against it.
- A banned player keeps their place, and their name is hidden.
- A disqualified player is left out as the table is read, so that it can be undone. The table says so.
- A deleted player is taken out for good.
"""

import asyncio
import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from math import inf

from stonefall.features.players.kept import Kept
from stonefall.features.players.second_tries import SecondTry
from stonefall.features.players.service import Players
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.field import Field
from stonefall.features.ranking.leaderboard import Leaderboard, leaderboard
from stonefall.features.ranking.standings import Circle, Entry, Sheet, Standings
from stonefall.features.ranking.table import Score, Table, removed_from, sizes, times_table
from stonefall.features.ranking.weeks import days_in_week_of, week_score
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.live.hooks import Hook
from stonefall.live.topics.kind import PEOPLE
from stonefall.race.scoring.ranking import places
from stonefall.race.state.origin import Origin
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.store.living import holding

TOP = 20
_MOVED_AT_ONCE = 25
_WEEK_VERSIONS = "sf:league:versions"


class Ranking:
    def __init__(self, engine: Engine) -> None:
        self._store, self._pipeline = engine.store, engine.store.pipeline
        self.ratings = Table(self._pipeline, "sf:ratings:established")
        self._players, self._attempts = engine.service(Players), engine.service(SoloGames).store
        self.time_changed = Hook[Origin, str]()
        """Runs after a player's time at a chart has been written or taken out."""
        self._players.kept.append(Kept("tables", erase=self._forget, merge=self._merge))
        self._players.second_try.add(self._set_aside)

    def times(self, origin: Origin) -> Table:
        """Of the timed attempts at one chart."""
        return times_table(self._pipeline, origin)

    def week(self, day: Origin) -> Table:
        """The league that a daily counts for."""
        return Table(self._pipeline, f"sf:league:{days_in_week_of(day)[0]}")

    async def enter(self, room: Room, outcome: Outcome) -> None:
        """Takes a solo game's result, whose review may have changed since it was last here."""
        solo, result = room.solo, outcome.results[0]
        if solo is None or solo.practice or result.time_ms is None:
            return
        score = Score(result.time_ms, room.code)
        if result.review_state:
            before = await self.times(solo.origin).score_of(result.player)
            had_counted = before.value is not None and result.review_state == "rejected"
            score = Score(None, lost_a_time=had_counted or before.lost_a_time)
        await self._put_time(solo.origin, result.player, score)

    async def remove_time(self, origin: Origin, player: str) -> bool:
        """For an operator. It goes from the player's records too. False if the table had none."""
        async with holding(self._pipeline, [player]) as deleted:
            before = Score(None) if deleted else await self.times(origin).score_of(player)
            if before.value is not None or before.lost_a_time:
                await self._put_time(origin, player, Score(None, lost_a_time=True))
                await self._attempts.strike_record(player, origin)
                self._pipeline.changed(PEOPLE)
        return before.value is not None

    async def add_up_week(self, origin: Origin, player: str) -> None:
        async def reckon() -> Score:
            return week_score(await Table.scores_in(days, player))

        if days := [self.times(day) for day in days_in_week_of(origin)]:
            await self.week(origin).follow(player, reckon)

    async def week_versions(self, mondays: Sequence[Origin]) -> list[str]:
        """Each changes after any time of that week has, for whoever keeps what they made from its days."""
        versions = await self._pipeline.call("HMGET", _WEEK_VERSIONS, *map(str, mondays))
        # A process of an earlier release changes times without a word.
        return [secrets.token_hex(8) if self._store.shares_with_older else str(each) for each in versions]

    async def disqualified(self) -> frozenset[str]:
        return await self._players.sanctions.players_under("disqualification")

    async def field(self, table: Table) -> Field:
        return Field(table, await table.scores(await self.disqualified()))

    async def standings(
        self, table: Table, viewer: str | None = None, most: int = TOP, for_operator: bool = False
    ) -> Standings:
        return await self._standings(await self.field(table), viewer, most, for_operator)

    async def leaderboard(self, origin: Origin, viewer: str | None) -> Leaderboard:
        field = await self.field(self.times(origin))
        return await leaderboard(field, await self._standings(field, viewer))

    async def count(self, origin: Origin) -> int:
        return await (await self.field(self.times(origin))).size()

    async def count_each(self, origins: Sequence[Origin]) -> list[int]:
        return await sizes(self._pipeline, list(map(self.times, origins)), await self.disqualified())

    async def removed_from_each(self, origins: Sequence[Origin]) -> list[frozenset[str]]:
        """Those who have lost a time that had counted."""
        return await removed_from(self._pipeline, list(map(self.times, origins)))

    async def all_times(self, origin: Origin) -> list[tuple[str, int, str | None]]:
        """For an operator: each solver's id, time and unscreened name, the fastest first."""
        times = await self.times(origin).between(0, -1)
        names = await self._players.store.names(list(times))
        return [(player, int(ms), names.get(player)) for player, ms in times.items()]

    async def times_among(self, origin: Origin, players: Collection[str], with_runs: bool = False) -> Sheet:
        table = self.times(origin)
        times, removed = await asyncio.gather(table.scores(players), table.removed())
        return Sheet(
            times, removed and removed.intersection(players), await table.notes(times) if with_runs else {}
        )

    async def circle(self, players: Sequence[str], viewer: str | None) -> Circle:
        out = await self.disqualified()
        return Circle(
            await self._players.shown_names([each for each in players if each not in out]), out, viewer
        )

    async def best_of(self, sheet: Sheet, most: int) -> Standings:
        """The top of a sheet, which may still list players who are deleted."""
        (standings,) = await self.best_of_each([sheet], most)
        return standings

    async def standings_of(self, sheet: Sheet, viewer: str | None, most: int = TOP) -> Standings:
        """As `standings`, of a sheet. Only the names that are shown are read."""
        out, best = await self.disqualified(), await self.best_of(sheet, most)
        ranks = places({player: score for player, score in sheet.scores.items() if player not in out})
        you = next((entry for entry in best.top if entry.player == viewer), None)
        if viewer in ranks and you is None:
            name = await self._players.shown_name(viewer)
            you = Entry(ranks[viewer], viewer, name, sheet.scores[viewer], sheet.notes.get(viewer))
        left_out = replace(best.left_out, you=viewer in out and viewer in sheet.scores)
        return Standings(best.size if best.size < most else len(ranks), best.top, you, left_out)

    async def best_of_each(self, sheets: Sequence[Sheet], most: int) -> list[Standings]:
        """A player who is on several of the sheets is read once."""
        out, there, asked = await self.disqualified(), set[str](), set[str]()
        orders = [[player for player in places(sheet.scores) if player not in out] for sheet in sheets]
        while unknown := {player for order in orders for player in order[:most]} - asked:
            there |= await self._players.store.existing(list(unknown))
            asked |= unknown
            orders = [[each for each in order if each in there or each not in asked] for order in orders]
        names = await self._players.shown_names_in([order[:most] for order in orders])
        return [Circle(each, out, None).rank(sheet) for each, sheet in zip(names, sheets, strict=True)]

    async def _standings(
        self, field: Field, viewer: str | None, most: int = TOP, for_operator: bool = False
    ) -> Standings:
        size, scores, own, removed = await asyncio.gather(
            field.size(), field.between(0, most - 1), field.score_of(viewer), field.table.removed()
        )
        ranks = places(scores)
        top = list(ranks)
        if viewer and own is not None and viewer not in ranks:
            (ahead,) = await field.count_between([-inf, own])
            ranks[viewer], scores[viewer] = ahead + 1, own
        names, notes = await asyncio.gather(
            self._players.public_names(list(ranks), for_operator), field.table.notes(ranks)
        )
        entries = {
            each: Entry(rank, each, names[each], scores[each], notes.get(each))
            for each, rank in ranks.items()
        }
        left_out = LeftOut(len(field.out), len(removed), viewer in field.out)
        return Standings(size, tuple(entries[each] for each in top), entries.get(viewer or ""), left_out)

    async def _put_time(self, origin: Origin, player: str, score: Score) -> None:
        await self.times(origin).put(player, score)
        if days := days_in_week_of(origin):
            await self._pipeline.call("HSET", _WEEK_VERSIONS, str(days[0]), secrets.token_hex(8))
        await self.add_up_week(origin, player)
        await self.time_changed.run(origin, player)

    async def _origins_of(self, player: str) -> set[Origin]:
        return {*await self._attempts.attempts(player), *await self._attempts.solved(player)}

    async def _set_aside(self, second_try: SecondTry) -> None:
        player, origin, _ = second_try
        before = await self.times(origin).score_of(player)
        await self._put_time(origin, player, before._replace(value=None))

    async def _merge(self, old: str, new: str) -> None:
        """Second tries are out by now, so at most one of the two has a time at a chart."""

        async def move(origin: Origin) -> None:
            table = self.times(origin)
            theirs, own, runs = await asyncio.gather(
                table.score_of(old), table.score_of(new), table.notes([old])
            )
            if theirs != Score(None) and own.value in (None, theirs.value):
                lost_a_time = theirs.value is None and (theirs.lost_a_time or own.lost_a_time)
                await self._put_time(origin, new, Score(theirs.value, runs.get(old, ""), lost_a_time))
            await self._put_time(origin, old, Score(None))

        origins = list(await self._origins_of(old))
        for first in range(0, len(origins), _MOVED_AT_ONCE):
            await asyncio.gather(*map(move, origins[first : first + _MOVED_AT_ONCE]))

    async def _forget(self, player: str) -> None:
        for origin in await self._origins_of(player):
            await self._put_time(origin, player, Score(None))
        await self.ratings.put(player, Score(None))
