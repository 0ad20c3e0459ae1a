"""New charts."""

from math import exp
from random import Random

from stonefall.genres.karst.check import check_wall
from stonefall.genres.karst.clues import seen
from stonefall.genres.kit.drafting import Draft, shuffled
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.tiling import Tiling

_FLIPS_PER_CELL = 15


def draft(tiling: Tiling, _size: str, rng: Random, _: object) -> Draft:
    """Flips cells while the wall stays one loop, and favours a long wall."""
    cells = range(len(tiling.cells))
    inside = frozenset([len(cells) // 2])
    for cell in rng.choices(cells, k=_FLIPS_PER_CELL * len(cells)):
        alike = sum((other in inside) == (cell in inside) for other in tiling.neighbours[cell])
        unlike = len(tiling.neighbours[cell]) - alike
        if (
            unlike
            and rng.random() < exp(0.6 * (alike - unlike))
            and not any(check_wall(tiling, inside ^ {cell}).values())
        ):
            inside ^= {cell}
    return Draft(shuffled((Clue("number", cell, (seen(tiling, cell, inside),)) for cell in cells), rng))
