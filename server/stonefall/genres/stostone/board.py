"""A Sto-stone chart with its regions derived from the walls."""

import re
from dataclasses import dataclass
from functools import lru_cache

from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.groups import groups, passages
from stonefall.puzzle.tiling import Tiling, square_grid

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


def count_cells(size: str) -> int:
    width, height = dimensions(size)
    return width * height


def tiling(size: str) -> Tiling:
    return square_grid(*dimensions(size))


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


def validate(chart: Chart) -> None:
    layout = layout_of(chart)
    numbered_at: dict[int, int] = {}
    for clue in chart.clues:
        if clue.kind != NUMBER:
            raise ChartError(f"A Sto-stone clue has the kind {NUMBER!r}, and not {clue.kind!r}.")
        if len(clue.values) > 1:
            raise ChartError(f"The clue in cell {clue.at} has {len(clue.values)} values, and can have one.")
        if not 0 <= clue.at < len(layout.region_of):
            raise ChartError(f"A number is in cell {clue.at}, which a {chart.size} chart does not have.")
        index, place = layout.region_of[clue.at], layout.place(clue.at)
        if index in numbered_at:
            other = layout.place(numbered_at[index])
            raise ChartError(f"One room has two numbers, at {other} and at {place}.")
        numbered_at[index] = clue.at
        area = len(layout.regions[index].cells)
        for number in clue.values:
            if number > area:
                raise ChartError(f"The number {number} at {place} is larger than its room of {area}.")
            if number < 1:
                raise ChartError(f"The number at {place} is {number}, but every room needs a stone.")
