"""Hexagons, with squares and triangles between them."""

from collections.abc import Iterable
from functools import cache, partial
from math import sqrt

from stonefall.puzzle.lattices import hexagon, hexagonal, laid_out, rim, sites
from stonefall.puzzle.reasoning.atoms import Walls
from stonefall.puzzle.tiling import Pair, Tiling


def _board(indexes: Iterable[Pair]) -> Tiling:
    return laid_out((cell for at in sites(indexes, 1 + sqrt(3)) for cell in (hexagon(at), *rim(at))), 1.2)


BOARDS = {
    "small": partial(_board, hexagonal(1)),
    "large": partial(_board, hexagonal(2)),
    "tiny": partial(_board, hexagonal(0)),
}


@cache
def atoms_of(tiling: Tiling) -> Walls:
    return Walls(len(tiling.cells), [(e.cells[0], e.cells[1]) for e in tiling.edges if len(e.cells) == 2])
