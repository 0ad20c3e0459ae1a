"""A group's week."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from stonefall.features.daily.calendar import week_up_to
from stonefall.features.daily.store import DailyStore
from stonefall.race.scoring.points import points_for


@dataclass(frozen=True, slots=True)
class WeekRow:
    player: str
    name: str
    points: int
    solved: int


async def group_week(names: Mapping[str, str], dailies: DailyStore, day: date) -> tuple[WeekRow, ...]:
    """From Monday. Each day is a round among the members who solved it."""
    points: Counter[str] = Counter()
    solved: Counter[str] = Counter()
    for times in await asyncio.gather(*(dailies.table(past).times(list(names)) for past in week_up_to(day))):
        solved.update(times.keys())
        points.update(points_for(times))
    rows = (WeekRow(player, name, points[player], solved[player]) for player, name in names.items())
    return tuple(sorted(rows, key=lambda row: (-row.points, -row.solved, row.name)))
