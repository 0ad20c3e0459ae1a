"""A board of Cairo pentagons."""

from functools import partial
from itertools import product
from math import atan2, dist

from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.lattices import laid_out
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.tiling import Point, Tiling, centre_of

_SCALE = 0.4


def cairo(side: int) -> Tiling:
    """A pentagon lies on each inner side of a scaffold of squares."""
    squares = list(product(range(side), repeat=2))
    upright = (_pentagon(i, j, 0, 1) for i, j in squares if i)
    level = (_pentagon(i, j, 1, 0) for i, j in squares if j)
    return laid_out([*upright, *level], _SCALE)


def _pentagon(i: int, j: int, across: int, up: int) -> list[Point]:
    """On the side that runs across or up from the first corner of the square (i, j)."""
    start, end = (4 * i, 4 * j), (4 * (i + across), 4 * (j + up))
    bars = (
        (4 * a + 2 + d * ((a + b + 1) % 2), 4 * b + 2 + d * ((a + b) % 2))
        for a, b in ((i, j), (i - up, j - across))
        for d in (-1, 1)
    )
    corners: list[Point] = [start, end, *(bar for bar in bars if dist(bar, centre_of((start, end))) < 2.5)]
    x, y = centre_of(corners)
    return sorted(corners, key=lambda corner: atan2(corner[1] - y, corner[0] - x))


_LATTICE = Lattice(
    basis=((8, 0), (4, 4)),
    motif=[_pentagon(i, 0, across, 1 - across) for i in (0, 1) for across in (0, 1)],
    scale=_SCALE,
)
BOARDS = Shapes(
    _LATTICE,
    {"small": partial(cairo, 5), "medium": partial(cairo, 6), "tiny": partial(cairo, 3)},
    regular=[partial(cairo, side) for side in (4, 7, 8)],
)
