"""Blocks of nine squares, the switches in the wedges between them, and the links through the switches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import product
from math import dist, isclose, sqrt

from stonefall.genres.kit.digits import with_digits
from stonefall.genres.kit.regions import outlines
from stonefall.puzzle.around import Cells, rays
from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.drawing import Drawing, Light
from stonefall.puzzle.groups import groups
from stonefall.puzzle.lattices import laid_out, step
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.reasoning.atoms import Digits
from stonefall.puzzle.reasoning.houses import Houses
from stonefall.puzzle.tiling import TILINGS_KEPT, Pair, Point, Tiling, centre_of

_SIDE = 3
_SCALE = 1.2
_SPACING = _SIDE * (1 + sqrt(3)) / 2


@dataclass(frozen=True, slots=True)
class Link:
    cells: Cells
    """An apex, a hexagon, or two base triangles."""
    triplets: tuple[Cells, ...]


@dataclass(frozen=True, slots=True)
class BlockLayout:
    blocks: tuple[Cells, ...]
    switches: tuple[Cells, ...]
    touched: Mapping[int, tuple[Cells, ...]]
    """The triplets that each switch cell touches."""
    links: tuple[Link, ...]
    pairs: Mapping[int, Cells]
    """The two squares at each edge that could have a dot."""


def squares_of(groups_of_squares: Iterable[Cells]) -> Cells:
    return tuple(cell for group in groups_of_squares for cell in group)


def blocks(width: int, height: int) -> Tiling:
    return laid_out(_cells(list(product(range(width), range(height)))), _SCALE)


def _cells(places: Sequence[Pair]) -> list[list[Point]]:
    """The blocks at these places, and a switch between each two that meet."""
    cells = [_square(i, j, x, y, 1) for i, j in places for x, y in product(range(_SIDE), repeat=2)]
    for i, j in places:
        for other in {(i + 1, j), (i, j + 1)}.intersection(places):
            cells += _switch(_square(i, j, 0, 0, _SIDE), _square(*other, 0, 0, _SIDE))
    return cells


def _place_of(block: Sequence[Point]) -> Pair:
    x, y = centre_of(block)
    return round(x / _SPACING), round(y / _SPACING)


@lru_cache(maxsize=TILINGS_KEPT)
def layout_of(tiling: Tiling) -> BlockLayout:
    squares, triangles, hexagons = (
        {cell for cell, corners in enumerate(tiling.cells) if len(corners) == count} for count in (4, 3, 6)
    )
    touched = {
        cell: tuple(ray[:_SIDE] for ray in rays(tiling)[cell] if ray[0] in squares)
        for cell in sorted(triangles | hexagons)
    }
    alone = [(cell,) for cell, triplets in touched.items() if len(triplets) == 2]
    base_to_base = [group for group in groups(triangles, tiling.neighbours) if len(group) == 2]
    return BlockLayout(
        blocks=tuple(groups(squares, tiling.neighbours)),
        switches=tuple(
            (cell, *sorted(triangles.intersection(tiling.neighbours[cell]))) for cell in sorted(hexagons)
        ),
        touched=touched,
        links=tuple(
            Link(cells, tuple(t for cell in cells for t in touched[cell])) for cells in alone + base_to_base
        ),
        pairs={
            index: edge.cells
            for index, edge in enumerate(tiling.edges)
            if len(edge.cells) == 2 and squares.issuperset(edge.cells)
        },
    )


def _square(i: int, j: int, x: int, y: int, side: int) -> list[Point]:
    """Within block (i, j), from its point (x, y)."""
    turn = -30 if (i + j) % 2 else 30
    return [
        step(step((i * _SPACING, j * _SPACING), x + dx - _SIDE / 2, turn), y + dy - _SIDE / 2, turn + 90)
        for dx, dy in ((0, 0), (side, 0), (side, side), (0, side))
    ]


def _switch(block: list[Point], other: list[Point]) -> Iterator[list[Point]]:
    apex = min(product(block, other), key=lambda ends: dist(*ends))[0]
    base = next(
        ends
        for ends in product(block, other)
        if all(isclose(dist(*side), _SIDE) for side in (ends, (apex, ends[0]), (apex, ends[1])))
    )
    corners = [apex, *base]
    cuts = [[_towards(at, corners[k - 1]), _towards(at, corners[k - 2])] for k, at in enumerate(corners)]
    yield from ([corner, *cut] for corner, cut in zip(corners, cuts, strict=True))
    yield [point for cut in cuts for point in cut]


def _towards(start: Point, end: Point) -> Point:
    return start[0] + (end[0] - start[0]) / _SIDE, start[1] + (end[1] - start[1]) / _SIDE


def decorate(tiling: Tiling, drawing: Drawing) -> Drawing:
    layout = layout_of(tiling)
    linked = {**layout.touched, **{cell: link.triplets for link in layout.links for cell in link.cells}}
    board = replace(
        drawing,
        walls=outlines(tiling, layout.blocks + layout.switches),
        unshaded=tuple(sorted(squares_of(layout.blocks))),
        lights=tuple(Light(cell, squares_of(triplets)) for cell, triplets in linked.items()),
    )
    return with_digits(board, layout.blocks)


_LATTICE = Lattice(
    basis=((2 * _SPACING, 0), (_SPACING, _SPACING)),
    motif=[_square(i, 0, 0, 0, _SIDE) for i in (0, 1)],
    scale=_SCALE,
    unit="block",
    least=2,
    most=12,
    cells=lambda shapes: _cells(list(map(_place_of, shapes))),
    shared_corners=1,
)
BOARDS = Shapes(
    _LATTICE,
    {
        "small": partial(blocks, 2, 2),
        "large": partial(blocks, 3, 2),
        "tiny": partial(blocks, 2, 1),
    },
    regular=[partial(blocks, 3, 1), partial(blocks, 3, 3)],
)


@lru_cache(maxsize=TILINGS_KEPT)
def houses_of(tiling: Tiling) -> Houses:
    found = layout_of(tiling).blocks
    return Houses(Digits(len(tiling.cells), sorted(squares_of(found)), never_dark=True), found, "block")
