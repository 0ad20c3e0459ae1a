"""A Sto-stone chart with its regions derived from the walls."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.groups import groups, passages
from stonefall.puzzle.outlines import POSITIONS_A_STEP, Position
from stonefall.puzzle.tiling import Point, Tiling, square_grid

GENRE_ID = "stostone"
NUMBER = "number"
"""The only kind of clue. It sits in a cell; with no value it is a "?"."""


@dataclass(frozen=True, slots=True)
class Region:
    """What players call a room."""

    cells: tuple[int, ...]
    number: int | None


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    width: int
    height: int
    regions: tuple[Region, ...]
    region_of: tuple[int, ...]
    passages: tuple[tuple[int, ...], ...]
    """Not the same as "neighbours in the region": a wall may end inside one."""

    def place(self, cell: int) -> str:
        return f"row {cell // self.width + 1}, column {cell % self.width + 1}"


def dimensions(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9][0-9]{0,5})x([1-9][0-9]{0,5})", size)
    if not match:
        raise ChartError(f"A Sto-stone size is WIDTHxHEIGHT, such as 6x6, and not {size[:40]!r}.")
    width, height = int(match[1]), int(match[2])
    if height % 2:
        raise ChartError(f"A Sto-stone chart needs an even height, and this one has {height} rows.")
    return width, height


class Grids:
    offered: tuple[str, ...] = ("4x4", "6x4", "4x6", "6x6", "8x6", "6x8", "8x8", "10x8", "10x10")
    default = "6x6"

    def tiling(self, size: str) -> Tiling:
        return square_grid(*dimensions(size))

    def count_cells(self, size: str) -> int:
        width, height = dimensions(size)
        return width * height

    def require_generated(self, size: str) -> None:
        if not all(4 <= side <= 10 for side in dimensions(size)):
            raise ChartError(f"Sto-stone charts are generated from 4x4 to 10x10, and not at {size}.")

    def position(self, point: Point) -> Position:
        return round(point[0] * POSITIONS_A_STEP), round(point[1] * POSITIONS_A_STEP)


@lru_cache(maxsize=512)
def layout_of(chart: Chart) -> Layout:
    width, height = dimensions(chart.size)
    open_sides = passages(square_grid(width, height), chart.walls)
    numbers = {clue.at: clue.values[0] for clue in chart.clues if clue.values}
    regions = tuple(
        Region(cells, next((numbers[cell] for cell in cells if cell in numbers), None))
        for cells in groups(range(width * height), open_sides)
    )
    index_at = {cell: index for index, region in enumerate(regions) for cell in region.cells}
    return Layout(width, height, regions, tuple(index_at[cell] for cell in sorted(index_at)), open_sides)


def decorate(_: Tiling, drawing: Drawing) -> Drawing:
    width, middle = len(drawing.rows[0]), len(drawing.rows) / 2
    return replace(drawing, guides=(((0, middle), (width, middle)),), can_drop=True)
