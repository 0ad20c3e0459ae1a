"""One chart's fastest times, with how all of them are spread."""

from dataclasses import dataclass
from math import inf

from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.field import Field
from stonefall.features.ranking.standings import Entry, Row, Standings

_BARS = 12
_BAR_WIDTHS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)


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
    left_out: LeftOut


async def leaderboard(field: Field, standings: Standings) -> Leaderboard:
    solvers, top, you, left_out = standings
    if not solvers:
        return Leaderboard(0, (), None, None, 1000 * _BAR_WIDTHS_S[0], (0,) * _BARS, left_out)
    # Nine in ten fit the bars, so that one forgotten tab does not flatten them.
    slow = max((await field.between(solvers * 9 // 10, solvers * 9 // 10)).values(), default=0)
    bar_ms = 1000 * next((width for width in _BAR_WIDTHS_S if 1000 * width * _BARS > slow), _BAR_WIDTHS_S[-1])
    histogram = await field.count_between([*range(0, bar_ms * _BARS, bar_ms), inf])
    percentile = None
    if you and solvers > 1:
        (slower,) = await field.count_between([you.score + 1, inf])
        percentile = 100 * slower // (solvers - 1)
    rows, own = tuple(map(Entry.as_time, top)), you.as_time() if you else None
    return Leaderboard(solvers, rows, own, percentile, bar_ms, tuple(histogram), left_out)
