"""New charts."""

from math import exp
from random import Random

from stonefall.genres.karst.check import check_wall
from stonefall.genres.karst.clues import seen
from stonefall.genres.kit.clue_removal import (
    shuffled,
    with_fewer_clues,
)
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre

_FLIPS_PER_CELL = 15


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    """Flips cells while the wall stays one loop, and favours a long wall."""
    tiling = genre.tiling(size)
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
    numbers = shuffled((Clue("number", cell, (len(seen(tiling, cell, inside)),)) for cell in cells), rng)
    return with_fewer_clues(genre, Chart(genre.id, size), numbers, grade, rng)
