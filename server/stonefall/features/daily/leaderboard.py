"""A day's standings."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from stonefall.features.daily.store import DailyStore
from stonefall.features.players.service import Players

TOP = 20
_BARS = 12
_BAR_WIDTHS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    player: str
    name: str
    time_ms: int
    code: str | None
    """The room of the run. Its replay opens only for those who have solved that day."""


@dataclass(frozen=True, slots=True)
class Leaderboard:
    solvers: int
    top: tuple[Row, ...]
    you: Row | None
    percentile: int | None
    """The share of the other solvers who were slower than you."""
    bar_ms: int
    histogram: tuple[int, ...]
    """The last bar also holds all slower times."""


async def leaderboard(players: Players, dailies: DailyStore, day: date, player: str | None) -> Leaderboard:
    solvers, best, own = await asyncio.gather(
        dailies.count(day), dailies.ranked(day, 0, TOP - 1), dailies.times(day, [player] if player else [])
    )
    # Nine in ten fit the bars, so that one forgotten tab does not flatten them.
    slow = await dailies.ranked(day, solvers * 9 // 10, solvers * 9 // 10)
    fitting = (1000 * width for width in _BAR_WIDTHS_S if not slow or 1000 * width * _BARS > slow[0][1])
    bar_ms = next(fitting, 1000 * _BAR_WIDTHS_S[-1])
    histogram = await dailies.count_between(day, [*range(0, bar_ms * _BARS, bar_ms), "+inf"])

    names = await players.shown_names(list(dict(best) | own))
    you = percentile = None
    for time_ms in own.values():
        faster, _, slower = await dailies.count_between(day, [0, time_ms, time_ms + 1, "+inf"])
        (you,) = await _rows(names, dailies, day, list(own.items()), first_rank=faster + 1)
        percentile = 100 * slower // (solvers - 1) if solvers > 1 else None
    return Leaderboard(
        solvers, await _rows(names, dailies, day, best), you, percentile, bar_ms, tuple(histogram)
    )


async def rows_among(names: Mapping[str, str], dailies: DailyStore, day: date) -> tuple[Row, ...]:
    """The day's table for these players alone."""
    times = await dailies.times(day, list(names))
    return await _rows(names, dailies, day, sorted(times.items(), key=lambda entry: entry[1]))


async def _rows(
    names: Mapping[str, str],
    dailies: DailyStore,
    day: date,
    entries: list[tuple[str, int]],
    first_rank: int = 1,
) -> tuple[Row, ...]:
    times, codes = (
        [time_ms for _, time_ms in entries],
        await dailies.runs(day, [player for player, _ in entries]),
    )
    return tuple(
        Row(first_rank + times.index(time_ms), player, names[player], time_ms, codes.get(player))
        for player, time_ms in entries
    )
