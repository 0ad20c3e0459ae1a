"""The gaps that an outline encloses."""

from collections.abc import Iterator, Sequence
from math import atan2, tau

from stonefall.puzzle.tiling import Point, Tiling, twice_signed_area

_MOST_CELLS = 4
"""A gap with room for more of the board's largest cells is plainly a gap."""


def small_holes(tiling: Tiling) -> tuple[tuple[Point, ...], ...]:
    """The corners of each gap that could be taken for a cell or a small room."""
    largest = max(twice_signed_area([tiling.vertices[vertex] for vertex in cell]) for cell in tiling.cells)
    return tuple(rim for rim in _rims(tiling) if 0 < -twice_signed_area(rim) < (_MOST_CELLS + 0.01) * largest)


def _rims(tiling: Tiling) -> Iterator[tuple[Point, ...]]:
    """The outer one is clockwise, and that of each gap is anticlockwise."""
    sides = {side for cell in tiling.cells for side in zip(cell, cell[1:] + cell[:1], strict=True)}
    left = {(a, b) for a, b in sides if (b, a) not in sides}
    onward: dict[int, list[int]] = {}
    for a, b in left:
        onward.setdefault(a, []).append(b)
    for a, b in sorted(left):
        corners = []
        while (a, b) in left:
            left.remove((a, b))
            corners.append(tiling.vertices[a])
            a, b = b, _sharpest_turn(tiling, a, b, onward[b])
        if corners:
            yield tuple(corners)


def _sharpest_turn(tiling: Tiling, came_from: int, at: int, choices: Sequence[int]) -> int:
    """Where two gaps meet at a corner, it keeps to the same one."""

    def bearing(vertex: int) -> float:
        (x, y), (to_x, to_y) = tiling.vertices[at], tiling.vertices[vertex]
        return atan2(to_y - y, to_x - x)

    return min(choices, key=lambda vertex: (bearing(vertex) - bearing(came_from)) % tau)
