"""A group's week, and who won its days and weeks."""

import datetime
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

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


def week_rows(circle: Circle, members: Sequence[str], days: Collection[Sheet]) -> tuple[WeekRow, ...]:
    """Each day is a round among the members who solved it."""
    points: Counter[str] = Counter()
    solved: Counter[str] = Counter()
    for times in map(circle.counted, days):
        solved.update(times.keys())
        points.update(points_for(times))
    listed = sorted(members, key=lambda player: (-solved[player], circle.names.get(player, "")))
    return tuple(
        WeekRow(entry.player, entry.name, points[entry.player], solved[entry.player], entry.rank)
        for entry in circle.rank(Sheet({player: -points[player] for player in listed})).top
    )


def days_won(circle: Circle, days: Mapping[datetime.date, Sheet]) -> tuple[DayWon, ...]:
    tables = {day: circle.rank(times) for day, times in days.items()}
    return tuple(
        DayWon(day, tuple(entry.name for entry in table.winners), int(table.top[0].score), table.left_out)
        for day, table in tables.items()
        if table.top
    )


def week_won(
    circle: Circle, monday: datetime.date, members: Sequence[str], days: Collection[Sheet]
) -> WeekWon:
    first = [row for row in week_rows(circle, members, days) if row.rank == 1 and row.points]
    points = first[0].points if first else 0
    return WeekWon(monday, tuple(row.name for row in first), points, circle.left_out(*days))
