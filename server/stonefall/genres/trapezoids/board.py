"""A hexagon of triangles, and its rows in three directions."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from math import cos, dist, radians, sin, sqrt

from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.lattices import basis, hexagonal, laid_out, sites, step
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.tiling import TILINGS_KEPT, Pair, Point, Tiling, centre_of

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
_SIGN_GAP = 0.85
_SIGN_WIDTH = 0.7


def triangles(side: int) -> Tiling:
    corners = set(hexagonal(side))
    cells = (cell for a, b in hexagonal(side + 1) for cell in _up_and_down(a, b))
    return laid_out((sites(cell, 1) for cell in cells if corners.issuperset(cell)), SIDE)


def _up_and_down(a: int, b: int) -> tuple[tuple[Pair, ...], ...]:
    return ((a, b), (a + 1, b), (a, b + 1)), ((a + 1, b), (a + 1, b + 1), (a, b + 1))


@lru_cache(maxsize=TILINGS_KEPT)
def _lines(tiling: Tiling) -> dict[Pair, tuple[int, ...]]:
    """Each row, by its heading and by how far across the lattice it lies. It runs on over any gap."""
    found = {}
    for heading in HEADINGS:
        dx, dy = cos(radians(heading)), sin(radians(heading))
        places = [
            (int((y * dx - x * dy) // (SIDE * sqrt(3) / 2)), x * dx + y * dy, c)
            for c, (x, y) in enumerate(tiling.centres)
        ]
        for line, row in groupby(sorted(places), key=lambda place: place[0]):
            found[heading, line] = tuple(cell for *_, cell in row)
    return found


@lru_cache(maxsize=TILINGS_KEPT)
def rows(tiling: Tiling) -> list[tuple[int, ...]]:
    """For each heading in turn, its rows, each in the order in which that heading passes its cells."""
    return list(_lines(tiling).values())


@lru_cache(maxsize=TILINGS_KEPT)
def row_signs(tiling: Tiling) -> list[tuple[Point, int]]:
    """Where each row's count stands, and its heading. In a bay, one stands back to make room for another."""
    signs: list[tuple[Point, int]] = []
    for (heading, _), row in _lines(tiling).items():
        corners = [tiling.vertices[vertex] for vertex in tiling.cells[row[0]]]
        behind = step(tiling.centres[row[0]], -SIDE, heading)
        entrance = centre_of(sorted(corners, key=partial(dist, behind))[:2])
        sign = step(entrance, -_SIGN_GAP, heading)
        while any(dist(sign, other) < _SIGN_WIDTH for other, _ in signs):
            sign = step(sign, -_SIGN_GAP / 4, heading)
        signs.append((sign, heading))
    return signs


def vertices(tiling: Tiling) -> Sequence[object]:
    return tiling.vertices


_LATTICE = Lattice(basis=basis(1), motif=[sites(cell, 1) for cell in _up_and_down(0, 0)], scale=SIDE)
BOARDS = Shapes(
    _LATTICE,
    {
        "small": partial(triangles, 3),
        "large": partial(triangles, 4),
        **{f"small-{variant}": partial(triangles, 3) for variant in VARIANTS},
        "tiny": partial(triangles, 1),
    },
    regular=[partial(triangles, side) for side in (2, 5)],
    positions={"row": lambda tiling: list(_lines(tiling))},
)
