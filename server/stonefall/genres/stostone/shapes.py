"""The ways in which a region's stone can still lie."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from stonefall.genres.stostone.masked import Area, Grid
from stonefall.puzzle.bits import connected_sets
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Words
from stonefall.puzzle.steps import Technique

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
        raise Contradiction(Words("No stone would fit this room.", area.cells, 0, area.clues))
    return shapes


def common_ground(technique: Technique, shapes: Iterable[int], area: Area, words: Words) -> Finding:
    """The cells that are Dark, and those that are White, in all of `shapes`."""
    each = list(shapes)
    if not each:
        raise Contradiction(words._replace(reason=f"{words.reason} No stone would do that."))
    ending = "Only one stone does that." if len(each) == 1 else "Mark what all such stones have in common."
    words = words._replace(reason=f"{words.reason} {ending}")
    return Finding(technique, reduce(and_, each), area.cells & ~reduce(or_, each), words)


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
def _connected(grid: Grid, open_cells: int, size: int | None) -> list[int]:
    return connected_sets(open_cells, grid.neighbours, range(size or 1, (size or MOST_OPEN_CELLS) + 1))
