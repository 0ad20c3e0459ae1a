"""The standings in a table of times."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from stonefall.features.players.service import Players
from stonefall.features.solo.times import TimeTable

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
    """The room of the run. Its replay opens only for those who have solved the chart."""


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


async def leaderboard(players: Players, table: TimeTable, player: str | None) -> Leaderboard:
    table = await table.without(await players.banned())
    solvers, best, own = await asyncio.gather(
        table.count(), table.ranked(0, TOP - 1), table.times([player] if player else [])
    )
    # Nine in ten fit the bars, so that one forgotten tab does not flatten them.
    slow = await table.ranked(solvers * 9 // 10, solvers * 9 // 10)
    fitting = (1000 * width for width in _BAR_WIDTHS_S if not slow or 1000 * width * _BARS > slow[0][1])
    bar_ms = next(fitting, 1000 * _BAR_WIDTHS_S[-1])
    histogram = await table.count_between([*range(0, bar_ms * _BARS, bar_ms), "+inf"])

    names = await players.public_names(list(dict(best) | own))
    you = percentile = None
    for time_ms in own.values():
        faster, _, slower = await table.count_between([0, time_ms, time_ms + 1, "+inf"])
        (you,) = await _rows(names, table, list(own.items()), first_rank=faster + 1)
        percentile = 100 * slower // (solvers - 1) if solvers > 1 else None
    return Leaderboard(solvers, await _rows(names, table, best), you, percentile, bar_ms, tuple(histogram))


async def all_times(players: Players, table: TimeTable) -> list[tuple[str, int, str | None]]:
    """For an operator: each solver's id, time and unscreened name, the fastest first."""
    ranked = await table.ranked(0, -1)
    return [(player, time_ms, await players.store.name(player)) for player, time_ms in ranked]


async def rows_among(names: Mapping[str, str], table: TimeTable) -> tuple[Row, ...]:
    """The table for these players alone."""
    times = await table.times(list(names))
    return await _rows(names, table, sorted(times.items(), key=lambda entry: entry[1]))


async def _rows(
    names: Mapping[str, str],
    table: TimeTable,
    entries: list[tuple[str, int]],
    first_rank: int = 1,
) -> tuple[Row, ...]:
    times = [time_ms for _, time_ms in entries]
    codes = await table.runs([player for player, _ in entries])
    return tuple(
        Row(first_rank + times.index(time_ms), player, names[player], time_ms, codes.get(player))
        for player, time_ms in entries
    )
