"""A hexagon of triangles, and its rows in three directions."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from math import cos, radians, sin, sqrt

from stonefall.puzzle.lattices import hexagonal, laid_out, sites
from stonefall.puzzle.tiling import Tiling

VARIANTS = {
    "numbers": "number",
    "givens": "given",
    "circles": "circle",
    "rows": "row",
    "xor": "xor",
    "letters": "letter",
    "borders": "border",
    "obstructions": "obstruction",
}
"""The ending of a size, and the kind of clue that joins the numbers. A size with no ending is a compound."""

SIDE = 1.5
HEADINGS = (0, 120, 240)
"""Of the rows, on the screen. These three enter the hexagon by different sides."""


def triangles(side: int) -> Tiling:
    corners = set(hexagonal(side))
    up_and_down = (
        cell
        for a, b in hexagonal(side + 1)
        for cell in (((a, b), (a + 1, b), (a, b + 1)), ((a + 1, b), (a + 1, b + 1), (a, b + 1)))
    )
    return laid_out((sites(cell, 1) for cell in up_and_down if corners.issuperset(cell)), SIDE)


@lru_cache(maxsize=16)
def rows(tiling: Tiling) -> list[tuple[int, ...]]:
    """For each heading in turn, its rows, each in the order in which that heading passes its cells."""
    found = []
    for heading in HEADINGS:
        dx, dy = cos(radians(heading)), sin(radians(heading))
        places = [
            ((y * dx - x * dy) // (SIDE * sqrt(3) / 2), x * dx + y * dy, c)
            for c, (x, y) in enumerate(tiling.centres)
        ]
        found += [
            tuple(cell for *_, cell in row) for _, row in groupby(sorted(places), key=lambda place: place[0])
        ]
    return found


def vertices(tiling: Tiling) -> Sequence[object]:
    return tiling.vertices


BOARDS = {
    "small": partial(triangles, 3),
    "large": partial(triangles, 4),
    **{f"small-{variant}": partial(triangles, 3) for variant in VARIANTS},
    "tiny": partial(triangles, 1),
}
