"""New charts."""

from random import Random

from stonefall.genres.kit.drafting import Draft, Solver, any_shading, shuffled
from stonefall.genres.tapa_loop.board import ID
from stonefall.genres.tapa_loop.clues import sizes_in
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.tiling import Tiling

_DARK_SHARE = 0.5


def draft(tiling: Tiling, size: str, rng: Random, solver: Solver) -> Draft | None:
    cells = range(len(tiling.cells))
    dark = any_shading(
        solver, Chart(ID, size), f":- #count {{ C : dark(C) }} < {int(_DARK_SHARE * len(cells))}.", rng
    )
    if dark is None:
        return None
    # Four numbers would not fit a cell on a phone. Half of the rest are plenty, and quicker to weed out.
    clues = shuffled(
        (Clue("window", c, sizes) for c in cells if len(sizes := sizes_in(tiling, c, dark)) < 4), rng
    )
    return Draft(clues[: len(cells) // 2])
