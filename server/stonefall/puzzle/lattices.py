"""The pieces from which tilings are laid out. Angles are in degrees, anticlockwise, with the y axis up."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, radians, sin

from stonefall.puzzle.tiling import Pair, Point, Tiling, from_polygons

TRIPLE: tuple[Pair, ...] = ((0, 0), (1, 0), (0, 1))


def step(start: Point, length: float, degrees: float) -> Point:
    return start[0] + length * cos(radians(degrees)), start[1] + length * sin(radians(degrees))


def hexagonal(radius: int) -> tuple[Pair, ...]:
    span = range(-radius, radius + 1)
    return tuple((a, b) for a in span for b in span if abs(a + b) <= radius)


def sites(indexes: Iterable[Pair], spacing: float, turn: float = 0) -> list[Point]:
    return [step(step((0, 0), a * spacing, turn), b * spacing, turn + 60) for a, b in indexes]


def basis(spacing: float, turn: float = 0) -> tuple[Point, Point]:
    """The two steps from one of `sites` to the next."""
    return step((0, 0), spacing, turn), step((0, 0), spacing, turn + 60)


def hexagon(centre: Point, side: int = 1) -> list[Point]:
    return [step(centre, side, 30 + 60 * k) for k in range(6)]


def rim(centre: Point, side: int = 1) -> Iterator[list[Point]]:
    """A row of unit squares on each side of `hexagon(centre, side)`, and a triangle at each corner."""
    corners = hexagon(centre, side)
    for k, corner in enumerate(corners):
        yield [corner, step(corner, 1, 60 * k), step(corner, 1, 60 * k + 60)]
        for along in range(side):
            start, end = (step(corners[k - 1], length, 60 * k + 90) for length in (along, along + 1))
            yield [start, step(start, 1, 60 * k), step(end, 1, 60 * k), end]


def laid_out(polygons: Iterable[Sequence[Point]], scale: float) -> Tiling:
    """Flips the y axis for the screen. `scale` should make a cell about as roomy as a unit square."""
    return from_polygons([(round(x * scale, 4), round(-y * scale, 4)) for x, y in cell] for cell in polygons)
