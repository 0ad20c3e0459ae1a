"""A group's week, and who won its days and weeks."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.standings import Circle, Sheet
from stonefall.race.scoring.points import points_for


@dataclass(frozen=True, slots=True)
class WeekRow:
    player: str
    name: str
    points: int
    solved: int
    rank: int


@dataclass(frozen=True, slots=True)
class DayWon:
    date: datetime.date
    winners: tuple[str, ...]
    """Their names."""
    time_ms: int
    left_out: LeftOut


@dataclass(frozen=True, slots=True)
class WeekWon:
    monday: datetime.date
    winners: tuple[str, ...]
    """Their names. Empty if no member had a timed solve."""
    points: int
    left_out: LeftOut


class Tally(NamedTuple):
    """A week, added up. The first three go by the order of its members."""

    points: tuple[int, ...]
    solved: tuple[int, ...]
    is_out: tuple[bool, ...]
    """They are disqualified, and have a time."""
    removed: int

    def left_out(self, members: Sequence[str], viewer: str | None) -> LeftOut:
        out = set(compress(members, self.is_out))
        return LeftOut(len(out), self.removed, viewer in out)

    def leaders(self, members: Sequence[str]) -> dict[str, int]:
        """Each with the days that they solved."""
        most = max(self.points, default=0)
        rows = zip(members, self.points, self.solved, strict=True)
        return {player: solved for player, points, solved in rows if solved and points == most}


def tally(members: Sequence[str], days: Collection[Sheet], disqualified: Collection[str]) -> Tally:
    """Each day is a round among the members who solved it."""
    points, solved, out = dict.fromkeys(members, 0), dict.fromkeys(members, 0), set[str]()
    for sheet in days:
        out |= sheet.scores.keys() & disqualified
        times = {player: time for player, time in sheet.scores.items() if player not in out}
        for player, earned in points_for(times).items():
            points[player] += earned
            solved[player] += 1
    removed = len({player for sheet in days for player in sheet.removed})
    return Tally(
        tuple(points.values()), tuple(solved.values()), tuple(map(out.__contains__, members)), removed
    )


def week_rows(circle: Circle, members: Sequence[str], week: Tally) -> tuple[WeekRow, ...]:
    points, solved = (dict(zip(members, each, strict=True)) for each in (week.points, week.solved))
    listed = sorted(members, key=lambda player: (-solved[player], circle.names.get(player, "")))
    return tuple(
        WeekRow(entry.player, entry.name, points[entry.player], solved[entry.player], entry.rank)
        for entry in circle.rank(Sheet({player: -points[player] for player in listed})).top
    )


def days_won(circle: Circle, days: Mapping[datetime.date, Sheet]) -> tuple[DayWon, ...]:
    won = []
    for day, sheet in days.items():
        if times := circle.counted(sheet):
            best = min(times.values())
            winners = tuple(circle.names[player] for player, time in times.items() if time == best)
            won.append(DayWon(day, winners, int(best), circle.left_out(sheet)))
    return tuple(won)


def week_won(circle: Circle, monday: datetime.date, members: Sequence[str], week: Tally) -> WeekWon:
    first = sorted((-solved, circle.names[player]) for player, solved in week.leaders(members).items())
    winners = tuple(name for _, name in first)
    return WeekWon(monday, winners, max(week.points, default=0), week.left_out(members, circle.viewer))
