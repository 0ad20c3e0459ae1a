"""New charts."""

from math import exp
from random import Random

from stonefall.genres.karst.check import check_wall
from stonefall.genres.karst.clues import seen
from stonefall.genres.kit.choosing import shading_like
from stonefall.genres.kit.clue_removal import shuffled
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.tiling import Tiling

_FLIPS_PER_CELL = 15


def draft(genre: Genre, brief: Brief) -> Draft | None:
    tiling, rng = genre.tiling(brief.chart.size), brief.rng
    inside = shading_like(genre, brief.chart, _winding(tiling, rng), rng)
    if inside is None:
        return None
    numbers = (Clue("number", cell, (len(seen(tiling, cell, inside)),)) for cell in range(len(tiling.cells)))
    return Draft(brief.chart, shuffled(numbers, rng))


def _winding(tiling: Tiling, rng: Random) -> Dark:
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
    return inside
