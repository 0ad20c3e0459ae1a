"""New charts."""

from random import Random

from stonefall.genres.kit.clue_removal import (
    any_shading,
    shuffled,
    with_fewer_clues,
)
from stonefall.genres.kit.regions import grown_walls
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.groups import group_sizes

_CELLS_TO_A_REGION = 10

# Left alone, the solver would fill every region with two single cells.
_LARGER_SHAPES = """
reaches(R, N) :- region(R, _), N = 2..3, #count { C : member((R, 0), C) } >= N.
:- #count { R : region(R, _), not reaches(R, 2) } > 1.
:- not reaches(_, 3).
"""


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    tiling = genre.tiling(size)
    cells = range(len(tiling.cells))
    walls = grown_walls(tiling, ([c] for c in rng.sample(cells, round(len(cells) / _CELLS_TO_A_REGION))), rng)
    dark = any_shading(genre, Chart(genre.id, size, walls), _LARGER_SHAPES, rng)
    if dark is None:
        return None
    size_at = group_sizes(dark, tiling.neighbours)
    targets = {cell: [n for n in tiling.neighbours[cell] if n in dark] for cell in cells if cell not in dark}
    chosen = ((cell, rng.choice(options)) for cell, options in targets.items() if options)
    arrows = shuffled((Clue("arrow", cell, (size_at[to], to)) for cell, to in chosen), rng)
    return with_fewer_clues(genre, Chart(genre.id, size, walls), arrows, grade, rng)
