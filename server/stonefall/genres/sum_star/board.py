"""Dodecagons, and the black triangles between and around them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import sqrt

from stonefall.genres.kit.digits import with_digits
from stonefall.genres.kit.regions import outlines
from stonefall.puzzle.around import windows
from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.lattices import TRIPLE, basis, hexagon, hexagonal, laid_out, rim, sites, step
from stonefall.puzzle.marks import DARK, WHITE, with_changes
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.tiling import TILINGS_KEPT, Pair, Point, Tiling, centre_of

_SCALE = 1.3
_SPACING = 2 + sqrt(3)


@dataclass(frozen=True, slots=True)
class StarLayout:
    dodecagons: tuple[tuple[int, ...], ...]
    stars: Mapping[int, tuple[int, ...]]
    """By black triangle."""


def dodecagons(indexes: Iterable[Pair]) -> Tiling:
    return laid_out((cell for centre in sites(indexes, _SPACING, 30) for cell in _crowned(centre)), _SCALE)


@lru_cache(maxsize=TILINGS_KEPT)
def layout_of(tiling: Tiling) -> StarLayout:
    around = windows(tiling)
    houses = tuple(around[cell] for cell, corners in enumerate(tiling.cells) if len(corners) == 6)
    played = {cell for house in houses for cell in house}
    black = (cell for cell in range(len(tiling.cells)) if cell not in played)
    return StarLayout(houses, {cell: tuple(c for c in around[cell] if c in played) for cell in black})


def _crowned(centre: Point) -> Iterator[list[Point]]:
    corners = hexagon(centre)
    yield corners
    yield from rim(centre)
    for k, corner in enumerate(corners):
        foot = step(corner, 1, 60 * k)
        yield [foot, step(corners[k - 1], 1, 60 * k), step(foot, 1, 60 * k - 30)]


def decorate(tiling: Tiling, drawing: Drawing) -> Drawing:
    layout = layout_of(tiling)
    board = replace(
        drawing,
        walls=outlines(tiling, layout.dodecagons),
        blocks=tuple(layout.stars),
        given=with_changes(drawing.given, tuple((cell, WHITE) for cell in layout.stars)),
        fill=DARK,
    )
    return with_digits(board, layout.dodecagons)


_LATTICE = Lattice(
    basis=basis(_SPACING, 30),
    motif=[[step(corner, 1, 60 * k + turn) for k, corner in enumerate(hexagon((0, 0))) for turn in (0, 60)]],
    scale=_SCALE,
    unit="dodecagon",
    least=1,
    most=14,
    cells=lambda shapes: (cell for shape in shapes for cell in _crowned(centre_of(shape))),
)
BOARDS = Shapes(
    _LATTICE,
    {
        "small": partial(dodecagons, TRIPLE),
        "large": partial(dodecagons, hexagonal(1)),
        "tiny": partial(dodecagons, hexagonal(0)),
    },
    regular=[partial(dodecagons, TRIPLE[:2]), partial(dodecagons, (*TRIPLE, (1, 1)))],
)
