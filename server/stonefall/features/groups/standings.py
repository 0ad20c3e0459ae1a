"""A group's week."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from stonefall.features.daily.calendar import week_up_to
from stonefall.features.daily.store import DailyStore
from stonefall.features.players.service import Players
from stonefall.race.scoring.points import points_for


@dataclass(frozen=True, slots=True)
class WeekRow:
    player: str
    name: str
    points: int
    solved: int


async def group_week(
    players: Players, dailies: DailyStore, day: date, members: Sequence[str]
) -> tuple[WeekRow, ...]:
    """From Monday. Each day is a round among the members who solved it."""
    points: Counter[str] = Counter()
    solved: Counter[str] = Counter()
    for times in await asyncio.gather(*(dailies.times(past, members) for past in week_up_to(day))):
        solved.update(times.keys())
        points.update(points_for(times))
    names = await asyncio.gather(*map(players.shown_name, members))
    rows = (WeekRow(p, name, points[p], solved[p]) for p, name in zip(members, names, strict=True))
    return tuple(sorted(rows, key=lambda row: (-row.points, -row.solved, row.name)))
