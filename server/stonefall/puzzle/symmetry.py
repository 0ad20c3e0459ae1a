"""The turns and mirrorings that take a board onto itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import cos, radians, sin
from typing import Literal

from stonefall.puzzle.tiling import Point, Tiling, centre_of

SymmetryId = Literal[
    "half-turn",
    "third-turn",
    "quarter-turn",
    "sixth-turn",
    "left-right",
    "top-bottom",
    "both-mirrors",
    "falling-diagonal",
    "rising-diagonal",
]
_Motion = tuple[int, bool]
"""A turn in degrees, and whether top and bottom are swapped before it."""

_MOTIONS: dict[SymmetryId, tuple[_Motion, ...]] = {
    "half-turn": ((180, False),),
    "third-turn": ((120, False), (240, False)),
    "quarter-turn": tuple((turn, False) for turn in (90, 180, 270)),
    "sixth-turn": tuple((turn, False) for turn in range(60, 360, 60)),
    "left-right": ((180, True),),
    "top-bottom": ((0, True),),
    "both-mirrors": ((180, True), (0, True), (180, False)),
    "falling-diagonal": ((90, True),),
    "rising-diagonal": ((270, True),),
}
_NEAR = 0.01


@dataclass(frozen=True, slots=True)
class BoardSymmetry:
    id: SymmetryId
    images: tuple[tuple[int, ...], ...]
    """For each of its motions but standing still, the cell to which each cell goes."""


@lru_cache(maxsize=16)
def symmetries(tiling: Tiling) -> tuple[BoardSymmetry, ...]:
    vertex_at = {_bucket(point): vertex for vertex, point in enumerate(tiling.vertices)}
    cell_with = {frozenset(corners): cell for cell, corners in enumerate(tiling.cells)}

    def image(motion: _Motion) -> tuple[int, ...] | None:
        moved = []
        for x, y in map(_bucket, _moved(tiling, tiling.vertices, motion)):
            # Two close points can round apart.
            around = (vertex_at.get((x + dx, y + dy)) for dx, dy in product((0, -1, 1), repeat=2))
            if (vertex := next((v for v in around if v is not None), None)) is None:
                return None
            moved.append(vertex)
        cells = tuple(cell_with.get(frozenset(moved[v] for v in corners), -1) for corners in tiling.cells)
        return None if -1 in cells else cells

    motions = {motion for group in _MOTIONS.values() for motion in group}
    images = {motion: found for motion in motions if (found := image(motion))}
    return tuple(
        BoardSymmetry(name, tuple(images[motion] for motion in group))
        for name, group in _MOTIONS.items()
        if images.keys() >= set(group)
    )


def images_of(tiling: Tiling, symmetry: SymmetryId, points: Sequence[Point]) -> list[Point]:
    """Where its motions about the board's middle take these points, which may lie beyond the board."""
    return [image for motion in _MOTIONS[symmetry] for image in _moved(tiling, points, motion)]


def _moved(tiling: Tiling, points: Sequence[Point], motion: _Motion) -> Iterator[Point]:
    (middle_x, middle_y), (turn, swaps) = centre_of(tiling.vertices), motion
    c, s = cos(radians(turn)), sin(radians(turn))
    for x, y in points:
        dx, dy = x - middle_x, middle_y - y if swaps else y - middle_y
        yield middle_x + c * dx - s * dy, middle_y + s * dx + c * dy


def _bucket(point: Point) -> tuple[int, int]:
    return round(point[0] / _NEAR), round(point[1] / _NEAR)
