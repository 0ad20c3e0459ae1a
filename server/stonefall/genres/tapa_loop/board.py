"""A board of rhombi."""

from collections.abc import Iterable
from functools import partial
from math import sqrt

from stonefall.puzzle.around import cells_at_vertices
from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.lattices import TRIPLE, basis, hexagon, hexagonal, laid_out, sites
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.tiling import Pair, Point, Tiling

_SCALE = 1.15


def _board(indexes: Iterable[Pair]) -> Tiling:
    return laid_out((cell for centre in sites(indexes, sqrt(3)) for cell in _rhombi(centre)), _SCALE)


def _rhombi(centre: Point) -> list[list[Point]]:
    around = hexagon(centre)
    return [[centre, around[k], around[k + 1], around[(k + 2) % 6]] for k in (0, 2, 4)]


def corners(tiling: Tiling) -> list[tuple[int, ...]]:
    return [cells for cells in cells_at_vertices(tiling) if len(cells) == 3]


_LATTICE = Lattice(basis=basis(sqrt(3)), motif=_rhombi((0, 0)), scale=_SCALE)
BOARDS = Shapes(
    _LATTICE,
    {
        "small": partial(_board, hexagonal(2)),
        "large": partial(_board, hexagonal(3)),
        "tiny": partial(_board, (*TRIPLE, (1, 1))),
    },
    regular=[partial(_board, hexagonal(radius)) for radius in (1, 4)],
)
