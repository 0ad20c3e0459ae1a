"""Hexagons, with squares and triangles between them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from math import sqrt

from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.drawing import Drawing, Tool
from stonefall.puzzle.lattices import TRIPLE, basis, hexagon, hexagonal, laid_out, rim, sites
from stonefall.puzzle.marks import OPEN, UNDECIDED, WALL
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.reasoning.atoms import Walls
from stonefall.puzzle.tiling import TILINGS_KEPT, Pair, Tiling

_SCALE = 1.2
_SPACING = 1 + sqrt(3)


def _board(indexes: Iterable[Pair]) -> Tiling:
    return laid_out((cell for at in sites(indexes, _SPACING) for cell in (hexagon(at), *rim(at))), _SCALE)


_LATTICE = Lattice(
    basis=basis(_SPACING),
    motif=[hexagon((0, 0)), *rim((0, 0))],
    scale=_SCALE,
    why_no_holes="A Karst board cannot have a hole, since all beyond its rim is outside the wall.",
)
BOARDS = Shapes(
    _LATTICE,
    {
        "small": partial(_board, hexagonal(1)),
        "large": partial(_board, hexagonal(2)),
        "tiny": partial(_board, hexagonal(0)),
    },
    regular=[partial(_board, TRIPLE)],
)


@lru_cache(maxsize=TILINGS_KEPT)
def atoms_of(tiling: Tiling) -> Walls:
    return Walls(len(tiling.cells), [(e.cells[0], e.cells[1]) for e in tiling.edges if len(e.cells) == 2])


_EDGE_TOOLS = (Tool("wall", "Wall", WALL, ("3", "l"), "edge"), Tool("open", "Open", OPEN, ("4", "x"), "edge"))


def with_edge_notes(tiling: Tiling, drawing: Drawing) -> Drawing:
    """A player can note each edge that a step can. One on the rim needs none: its cell's colour says it."""
    edges = tuple(atoms_of(tiling).beside.values())
    *shades, erase = drawing.tools
    return replace(
        drawing,
        edges=edges,
        slots=drawing.slots + (OPEN,) * len(edges),
        given=drawing.given + (UNDECIDED,) * len(edges),
        tools=(*shades, *_EDGE_TOOLS, erase),
    )
