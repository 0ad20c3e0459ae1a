"""New charts."""

from random import Random

from stonefall.genres.kit.clue_removal import (
    any_shading,
    shuffled,
    with_fewer_clues,
)
from stonefall.genres.tapa_loop.clues import sizes_in
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre

_DARK_SHARE = 0.5


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    tiling = genre.tiling(size)
    cells = range(len(tiling.cells))
    dark = any_shading(
        genre, Chart(genre.id, size), f":- #count {{ C : dark(C) }} < {int(_DARK_SHARE * len(cells))}.", rng
    )
    if dark is None:
        return None
    # Four numbers would not fit a cell on a phone.
    clues = shuffled(
        (Clue("window", c, sizes) for c in cells if len(sizes := sizes_in(tiling, c, dark)) < 4), rng
    )
    return with_fewer_clues(genre, Chart(genre.id, size), clues, grade, rng)
