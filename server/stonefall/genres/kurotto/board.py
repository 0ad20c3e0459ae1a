"""A board of Cairo pentagons."""

from functools import partial
from itertools import product
from math import atan2, dist

from stonefall.puzzle.lattices import laid_out
from stonefall.puzzle.tiling import Point, Tiling


def cairo(side: int) -> Tiling:
    """A pentagon lies on each inner side of a scaffold of squares."""
    squares = list(product(range(side), repeat=2))
    bars = [
        (4 * i + 2 + d * ((i + j + 1) % 2), 4 * j + 2 + d * ((i + j) % 2))
        for i, j in squares
        for d in (-1, 1)
    ]

    def pentagon(start: Point, end: Point) -> list[Point]:
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        corners = [start, end, *(bar for bar in bars if dist(bar, (x, y)) < 2.5)]
        centre_x, centre_y = (sum(axis) / 5 for axis in zip(*corners, strict=True))
        return sorted(corners, key=lambda corner: atan2(corner[1] - centre_y, corner[0] - centre_x))

    upright = (pentagon((4 * i, 4 * j), (4 * i, 4 * j + 4)) for i, j in squares if i)
    level = (pentagon((4 * i, 4 * j), (4 * i + 4, 4 * j)) for i, j in squares if j)
    return laid_out([*upright, *level], 0.4)


BOARDS = {"small": partial(cairo, 5), "medium": partial(cairo, 6), "tiny": partial(cairo, 3)}
