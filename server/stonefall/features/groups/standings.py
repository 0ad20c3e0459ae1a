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
    points, solved = _tally(circle, days)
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


def week_won(circle: Circle, monday: datetime.date, days: Collection[Sheet]) -> WeekWon:
    points, solved = _tally(circle, days)
    most = max(points.values(), default=0)
    first = sorted((-solved[player], circle.names[player]) for player in points if points[player] == most)
    return WeekWon(monday, tuple(name for _, name in first), most, circle.left_out(*days))


def _tally(circle: Circle, days: Collection[Sheet]) -> tuple[Counter[str], Counter[str]]:
    """Points, and days solved. Each day is a round among the members who solved it."""
    points: Counter[str] = Counter()
    solved: Counter[str] = Counter()
    for times in map(circle.counted, days):
        solved.update(times.keys())
        points.update(points_for(times))
    return points, solved
