"""The ways in which a region's stone can still lie."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from stonefall.genres.stostone.logic.masked import Area, Contradiction, Grid

# Nobody tries every shape in a larger space.
MOST_OPEN_CELLS = 14


class Shapes(NamedTuple):
    each: tuple[int, ...]
    always: int
    ever: int
    shadow: int
    """The cells that every shape touches."""
    shares: dict[int, tuple[int, int]]
    """For each column's mask: the fewest and the most cells that the stone has in it."""


def shapes_in(grid: Grid, area: Area, dark: int, white: int) -> Shapes | None:
    """None if there are too many to try. Walls inside the region are ignored, which only adds shapes."""
    open_cells = area.cells & ~white
    if open_cells.bit_count() > MOST_OPEN_CELLS:
        return None
    shapes = _shapes(grid, open_cells, dark & open_cells, area.number)
    if shapes is None:
        raise Contradiction
    return shapes


def common_ground(shapes: Iterable[int], area: Area) -> tuple[int, int]:
    """The cells that are Dark, and those that are White, in all of `shapes`."""
    each = list(shapes)
    if not each:
        raise Contradiction
    return reduce(and_, each), area.cells & ~reduce(or_, each)


@lru_cache(maxsize=20_000)
def _shapes(grid: Grid, open_cells: int, dark: int, number: int | None) -> Shapes | None:
    each = tuple(shape for shape in _connected(grid, open_cells, number) if shape & dark == dark)
    if not each:
        return None
    ever = reduce(or_, each)
    counts = {
        column: [(shape & column).bit_count() for shape in each] for column in grid.columns if column & ever
    }
    shares = {column: (min(count), max(count)) for column, count in counts.items()}
    return Shapes(each, reduce(and_, each), ever, reduce(and_, map(grid.touching, each)), shares)


@lru_cache(maxsize=5_000)
def _connected(grid: Grid, open_cells: int, size: int | None) -> tuple[int, ...]:
    """Every connected set of `size` cells, or of any size, once."""
    found = []

    def grow(shape: int, options: int, allowed: int) -> None:
        while options:
            cell = options & -options
            options ^= cell
            allowed ^= cell
            larger = shape | cell
            complete = larger.bit_count() == size
            if complete or size is None:
                found.append(larger)
            if not complete:
                reach = grid.neighbours[cell.bit_length() - 1] & allowed
                grow(larger, (options if shape else 0) | reach, allowed)

    grow(0, open_cells, open_cells)
    return tuple(found)
