"""The tiling of hexagons, squares and triangles, and the links between its cells."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from math import dist, sqrt

from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.drawing import SHADING_TOOLS, Drawing, Tool
from stonefall.puzzle.lattices import TRIPLE, basis, hexagon, hexagonal, laid_out, rim, sites, step
from stonefall.puzzle.marks import CROSS, DARK, LINE, UNDECIDED, Marks
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.reasoning.atoms import Lines
from stonefall.puzzle.tiling import TILINGS_KEPT, Pair, Point, Tiling, centre_of

_SCALE = 1.2
_SPACING = 1 + 3 * sqrt(3)


def rosettes(indexes: Iterable[Pair]) -> Tiling:
    return laid_out((cell for centre in sites(indexes, _SPACING) for cell in _rosette(centre)), _SCALE)


def corner() -> Tiling:
    """Six cells, with room for a loop."""
    return laid_out(sorted(_rosette((0, 0)), key=lambda cell: _distance(cell, (0.45, 2.2)))[:6], _SCALE)


@lru_cache(maxsize=TILINGS_KEPT)
def links(tiling: Tiling) -> tuple[Pair, ...]:
    return tuple((a, b) for a, others in enumerate(tiling.neighbours) for b in others if a < b)


def _rosette(centre: Point) -> Iterator[list[Point]]:
    yield from rim(centre, 3)
    yield hexagon(centre)
    for k in range(6):
        yield hexagon(step(centre, sqrt(3), 60 * k))
        heading = 30 + 60 * k
        notch = step(centre, 2, heading)
        for turn in (-60, 60):
            yield [notch, step(notch, 1, heading), step(notch, 1, heading + turn)]


def _distance(cell: list[Point], point: Point) -> float:
    return dist(centre_of(cell), point)


def drawn_links(tiling: Tiling, marks: Marks) -> list[Pair]:
    return [link for slot, link in enumerate(links(tiling), len(tiling.cells)) if marks[slot] == LINE]


_TOOLS = (
    Tool("line", "Line", LINE, ("3", "l"), "line"),
    Tool("cross", "Cross", CROSS, ("4", "x"), "line"),
    *SHADING_TOOLS,
)


def decorate(tiling: Tiling, drawing: Drawing) -> Drawing:
    closed = tuple(CROSS if drawing.given[a] or drawing.given[b] else UNDECIDED for a, b in links(tiling))
    return replace(
        drawing,
        links=links(tiling),
        slots=drawing.slots + (CROSS,) * len(closed),
        given=drawing.given + closed,
        tools=_TOOLS,
        fill=DARK,
    )


_LATTICE = Lattice(basis=basis(_SPACING), motif=list(_rosette((0, 0))), scale=_SCALE)
BOARDS = Shapes(
    _LATTICE,
    {
        "small": partial(rosettes, hexagonal(0)),
        "large": partial(rosettes, TRIPLE),
        "tiny": corner,
    },
    regular=[partial(rosettes, TRIPLE[:2]), partial(rosettes, hexagonal(1))],
)


@lru_cache(maxsize=TILINGS_KEPT)
def atoms_of(tiling: Tiling) -> Lines:
    return Lines(len(tiling.cells), links(tiling))
