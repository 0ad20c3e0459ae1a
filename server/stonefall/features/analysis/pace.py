"""Judges a time, against other solvers or against par."""

import asyncio
from math import inf

from stonefall.features.analysis.bodies import Pace
from stonefall.features.ranking.field import Field

ENOUGH_SOLVERS = 5
_FAST_OF_PAR, _SLOW_OF_PAR = 0.8, 1.25


async def among_solvers(field: Field, player: str, time_ms: int) -> Pace | None:
    """None with too few. The player's own entry is left out, since it may not have been written yet."""
    own, (faster, level, slower) = await asyncio.gather(
        field.score_of(player), field.count_between([0, time_ms, time_ms + 1, inf])
    )
    if own is not None:
        faster, level, slower = faster - (own < time_ms), level - (own == time_ms), slower - (own > time_ms)
    others = faster + level + slower
    if others < ENOUGH_SOLVERS:
        return None
    # The middle of the others is one place further on, if the player's own entry comes before it.
    middle = list((await field.between((others - 1) // 2, (others + 1) // 2)).values())
    if not middle:
        return None
    median_ms = int(middle[-1 if own is not None and own <= middle[0] else 0])
    return Pace(
        verdict="fast" if 3 * slower >= 2 * others else "slow" if 3 * faster > 2 * others else "typical",
        others=others,
        slower=slower,
        median_ms=median_ms,
    )


def against_par(par_ms: int, time_ms: int) -> Pace:
    share = time_ms / par_ms
    return Pace(
        verdict="fast" if share < _FAST_OF_PAR else "slow" if share > _SLOW_OF_PAR else "typical",
        par_ms=par_ms,
    )
