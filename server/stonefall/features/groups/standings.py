"""A group's week, and who won its days and weeks."""

import asyncio
import datetime
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from stonefall.features.daily.calendar import week_up_to
from stonefall.features.daily.store import DailyStore
from stonefall.race.scoring.points import points_for

TimesByDay = Mapping[datetime.date, Mapping[str, int]]


@dataclass(frozen=True, slots=True)
class WeekRow:
    player: str
    name: str
    points: int
    solved: int


@dataclass(frozen=True, slots=True)
class DayWon:
    date: datetime.date
    winners: tuple[str, ...]
    """Their names."""
    time_ms: int


@dataclass(frozen=True, slots=True)
class WeekWon:
    monday: datetime.date
    winners: tuple[str, ...]
    """Their names. Empty if no member had a timed solve."""
    points: int


async def times_up_to(day: datetime.date, players: Sequence[str], dailies: DailyStore) -> TimesByDay:
    """From Monday."""
    days = week_up_to(day)
    return dict(
        zip(days, await asyncio.gather(*(dailies.table(d).times(players) for d in days)), strict=True)
    )


def week_rows(names: Mapping[str, str], days: Iterable[Mapping[str, int]]) -> tuple[WeekRow, ...]:
    """Each day is a round among the members who solved it."""
    points: Counter[str] = Counter()
    solved: Counter[str] = Counter()
    for times in days:
        solved.update(times.keys())
        points.update(points_for(times))
    rows = (WeekRow(player, name, points[player], solved[player]) for player, name in names.items())
    return tuple(sorted(rows, key=lambda row: (-row.points, -row.solved, row.name)))


def days_won(names: Mapping[str, str], days: TimesByDay) -> tuple[DayWon, ...]:
    best = {day: min(times.values()) for day, times in days.items() if times}
    return tuple(
        DayWon(day, tuple(names[player] for player, ms in days[day].items() if ms == time_ms), time_ms)
        for day, time_ms in best.items()
    )


def week_won(monday: datetime.date, rows: Sequence[WeekRow]) -> WeekWon:
    most = max((row.points for row in rows), default=0)
    return WeekWon(monday, tuple(row.name for row in rows if most and row.points == most), most)
