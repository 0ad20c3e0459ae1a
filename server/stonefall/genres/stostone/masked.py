"""A chart in the form that the steps reason about. All sets of cells are bit masks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from stonefall.genres.stostone.board import layout_of
from stonefall.puzzle.around import neighbour_masks
from stonefall.puzzle.bits import cells_of, mask_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.tiling import Pair, square_grid


class Grid:
    """What depends only on the size."""

    def __init__(self, width: int, height: int) -> None:
        cells = range(width * height)
        self.width, self.half = width, height // 2
        self.everything = mask_of(cells)
        self.neighbours = neighbour_masks(square_grid(width, height))
        self.columns = [mask_of(cells[x::width]) for x in range(width)]
        self.over = [mask_of(cells[cell % width : cell : width]) for cell in cells]
        self.under = [mask_of(cells[cell + width :: width]) for cell in cells]
        self._not_first, self._not_last = ~self.columns[0], ~self.columns[-1]

    def beside(self, mask: int) -> int:
        return (mask & self._not_last) << 1 | (mask & self._not_first) >> 1

    def touching(self, mask: int) -> int:
        return (self.beside(mask) | mask << self.width | mask >> self.width) & self.everything


grid_of = lru_cache(maxsize=32)(Grid)


class Area(NamedTuple):
    """A region."""

    cells: int
    number: int | None
    clues: tuple[Clue, ...] = ()


class MaskedChart(NamedTuple):
    grid: Grid
    areas: tuple[Area, ...]
    inner_walls: Sequence[Pair] = ()
    """The two cells beside each wall that ends inside a region."""


def masked_chart(chart: Chart) -> MaskedChart:
    layout = layout_of(chart)
    clues = {layout.region_of[clue.at]: (clue,) for clue in chart.clues if clue.values}
    return MaskedChart(
        grid_of(layout.width, layout.height),
        tuple(Area(mask_of(r.cells), r.number, clues.get(i, ())) for i, r in enumerate(layout.regions)),
        [(a, b) for a, b in chart.walls if layout.region_of[a] == layout.region_of[b]],
    )


def columns_of(grid: Grid, mask: int) -> int:
    found = 0
    for cell in cells_of(mask):
        found |= grid.columns[cell % grid.width]
    return found
