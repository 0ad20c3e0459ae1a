"""A board of hexagons, and the motions that take it onto itself."""

from collections.abc import Iterable
from functools import lru_cache, partial
from math import sqrt

from stonefall.puzzle.boards import Shapes
from stonefall.puzzle.lattices import basis, hexagon, hexagonal, laid_out, sites
from stonefall.puzzle.outlines import Lattice
from stonefall.puzzle.tiling import Pair, Tiling

_SCALE = 0.62


def honeycomb(indexes: Iterable[Pair]) -> Tiling:
    return laid_out(map(hexagon, sites(indexes, sqrt(3))), _SCALE)


@lru_cache(maxsize=8)
def images(tiling: Tiling) -> list[list[Pair]]:
    """Every cell's lattice coordinates, under each of the twelve turns and mirrorings, unmoved first."""
    rows = [round(-y / _SCALE / 1.5) for _, y in tiling.centres]
    places = [
        (round(x / _SCALE / sqrt(3) - b / 2), b) for (x, _), b in zip(tiling.centres, rows, strict=True)
    ]
    found = []
    for _ in range(6):
        found += [places, [(b, a) for a, b in places]]
        places = [(-b, a + b) for a, b in places]
    return found


@lru_cache(maxsize=20_000)
def outline(tiling: Tiling, shape: tuple[int, ...]) -> tuple[Pair, ...]:
    """Equal for shapes that are the same, however they are turned or mirrored."""
    placed = (sorted(image[cell] for cell in shape) for image in images(tiling))
    return min(tuple((a - places[0][0], b - places[0][1]) for a, b in places) for places in placed)


@lru_cache(maxsize=256)
def motions(tiling: Tiling, region: tuple[int, ...]) -> list[tuple[Pair, ...]]:
    """Each motion as pairs of the region's cells: one, and where it goes, if that is no neighbour."""
    found: dict[tuple[int, int, int], list[Pair]] = {}
    places = images(tiling)[0]
    for turn, image in enumerate(images(tiling)):
        for cell in region:
            for other in set(region) - {cell, *tiling.neighbours[cell]}:
                shift = places[other][0] - image[cell][0], places[other][1] - image[cell][1]
                found.setdefault((turn, *shift), []).append((cell, other))
    distinct = {frozenset(pairs) for pairs in found.values()}
    return sorted(tuple(sorted(pairs)) for pairs in distinct)


# The ways to match two shapes grow with the square of a region, and a new board is all one region.
_LATTICE = Lattice(basis=basis(sqrt(3)), motif=[hexagon((0, 0))], scale=_SCALE, most=127)
BOARDS = Shapes(
    _LATTICE,
    {
        "small": partial(honeycomb, hexagonal(3)),
        "medium": partial(honeycomb, hexagonal(4)),
        "tiny": partial(honeycomb, [(a, b) for a in range(4) for b in range(3)]),
    },
    regular=[partial(honeycomb, hexagonal(radius)) for radius in (2, 5)],
    pointers={"arrow": 1},
)
