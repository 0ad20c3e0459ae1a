"""A board of rhombi."""

from collections.abc import Iterable
from functools import partial
from math import sqrt

from stonefall.puzzle.around import cells_at_vertices
from stonefall.puzzle.lattices import TRIPLE, hexagon, hexagonal, laid_out, sites
from stonefall.puzzle.tiling import Pair, Tiling


def _board(indexes: Iterable[Pair]) -> Tiling:
    hexagons = ((centre, hexagon(centre)) for centre in sites(indexes, sqrt(3)))
    return laid_out(([c, v[k], v[k + 1], v[(k + 2) % 6]] for c, v in hexagons for k in (0, 2, 4)), 1.15)


def corners(tiling: Tiling) -> list[tuple[int, ...]]:
    return [cells for cells in cells_at_vertices(tiling) if len(cells) == 3]


BOARDS = {
    "small": partial(_board, hexagonal(2)),
    "large": partial(_board, hexagonal(3)),
    "tiny": partial(_board, (*TRIPLE, (1, 1))),
}
