"""Adds up a group's weeks, and keeps each sum for as long as nothing behind it has changed.

A sum is stored behind a *stamp*, a hash of all that it was made from, and lists members by position only. So
no verdict, sanction, merge or deletion has to find and mend one: the next read sees another stamp, and adds
up again from the weeks that still stand.
"""

import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, TypeVar

import msgspec

from stonefall.features.groups.group import Group
from stonefall.features.groups.roster import Spell
from stonefall.features.seasons.quarters import WEEK, mondays, season_after
from stonefall.features.seasons.results import GroupResults
from stonefall.features.seasons.scoring import Line, Week, add_up, summed
from stonefall.features.seasons.store import SeasonStore

_Sum = TypeVar("_Sum")
_encode = msgspec.msgpack.Encoder().encode


class Span(NamedTuple):
    """Some weeks in a row."""

    members: list[str]
    """Everyone who counts in any of them, in the order in which sums list them."""
    stamp: bytes


_WEEK, _LINES = msgspec.msgpack.Decoder(Week), msgspec.msgpack.Decoder(list[Line])
_TOPS = msgspec.msgpack.Decoder(list[dict[int, Line]])


@dataclass(frozen=True, slots=True)
class Ledger:
    """For one read of one group. A span runs from one Monday to just before another."""

    store: SeasonStore
    results: GroupResults
    group: Group
    spells: Sequence[Spell]
    """The group's, sorted."""
    disqualified: frozenset[str]
    versions: Mapping[date, object]
    """By Monday. They were read before any result, so a sum is never older than its stamp."""

    async def week(self, monday: date, viewer: str | None) -> dict[str, Line]:
        span = self._span(monday, monday + WEEK)
        if not span.members:
            return {}

        async def make() -> Week:
            results = await self.results.of_week(self.group, monday, span.members, self.disqualified)
            return add_up(span.members, results, self.disqualified)

        week = await self._kept(f"week {monday}", span, _WEEK, make)
        lines = week.seen_by(span.members.index(viewer)) if viewer in span.members else week.lines
        return dict(zip(span.members, lines, strict=True))

    async def weeks(self, first: date, end: date, viewer: str | None) -> dict[str, Line]:
        if first >= end or not (span := self._span(first, end)).members:
            return {}

        async def make() -> list[Line]:
            total = dict[str, Line]()
            for monday in mondays(first, end):
                total = summed((total, await self.week(monday, viewer)))
            return [total[player] for player in span.members]

        position = span.members.index(viewer) if viewer in span.members else None
        lines = await self._kept(f"season {first} {position}", span, _LINES, make)
        return dict(zip(span.members, lines, strict=True))

    async def tops(self, seasons: Sequence[date]) -> list[dict[str, Line]]:
        """Of each finished season, the latest first: its winners, and those whom an operator affected."""
        if not seasons:
            return []
        span = self._span(seasons[-1], season_after(seasons[0]))

        async def make() -> list[dict[int, Line]]:
            return [await top(season) for season in seasons]

        async def top(season: date) -> dict[int, Line]:
            lines = await self.weeks(season, season_after(season), None)
            most = max((line.points for line in lines.values()), default=0)
            return {
                span.members.index(player): line
                for player, line in lines.items()
                if 0 < most == line.points or line.weeks_left_out or line.weeks_with_removal
            }

        found = await self._kept(f"winners {seasons[0]}", span, _TOPS, make)
        return [{span.members[position]: line for position, line in each.items()} for each in found]

    def _span(self, first: date, end: date) -> Span:
        spells = [
            (player, since if since > first else None, until if until < end else None)
            for player, since, until in self.spells
            if since < end and until > first and since < until
        ]
        members = list(dict.fromkeys(spell[0] for spell in spells))
        passes = [each for each in self.group.passes if each.day >= first]
        out = sorted(self.disqualified.intersection((*members, *(each.lost for each in passes))))
        versions = [version for monday, version in self.versions.items() if first <= monday < end]
        return Span(members, hashlib.sha256(_encode((spells, passes, out, versions))).digest())

    async def _kept(
        self,
        name: str,
        span: Span,
        decoder: msgspec.msgpack.Decoder[_Sum],
        make: Callable[[], Awaitable[_Sum]],
    ) -> _Sum:
        packed = await self.store.kept_sum(self.group.id, name)
        if packed.startswith(span.stamp):
            return decoder.decode(packed.removeprefix(span.stamp))
        made = await make()
        await self.store.keep_sum(self.group.id, name, span.stamp + _encode(made))
        return made
