"""A board's shape. Polygons go in; one routine derives all adjacency."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, product
from math import dist

Point = tuple[float, float]
Pair = tuple[int, int]

TILINGS_KEPT = 64
"""By each cache of what follows from a tiling. Setters' outlines are countless, so all must be bounded."""
_SAME_POINT = 0.001
_AROUND = tuple(product((0, -1, 1), repeat=2))


@dataclass(frozen=True, slots=True)
class Edge:
    ends: Pair
    cells: tuple[int, ...]
    """Two cells, lowest first, or one on the outline."""


@dataclass(frozen=True, slots=True, eq=False)
class Tiling:
    """Cells are numbered in reading order and the y axis points down, as on a screen."""

    vertices: tuple[Point, ...]
    cells: tuple[tuple[int, ...], ...]
    """Each cell's vertices, clockwise."""
    centres: tuple[Point, ...]
    edges: tuple[Edge, ...]
    neighbours: tuple[tuple[int, ...], ...]
    rows: tuple[tuple[int, ...], ...]

    def middle(self, edge: Edge) -> Point:
        return centre_of([self.vertices[vertex] for vertex in edge.ends])


def from_polygons(polygons: Iterable[Sequence[Point]]) -> Tiling:
    """Merges vertices that nearly coincide and drops cells that are given twice."""
    pool = _VertexPool()
    distinct: dict[frozenset[int], tuple[int, ...]] = {}
    for polygon in sorted(polygons, key=lambda polygon: reading_order(centre_of(polygon))):
        corners = tuple(pool.index(point) for point in _clockwise(polygon))
        distinct.setdefault(frozenset(corners), corners)
    cells = tuple(distinct.values())
    centres = tuple(centre_of([pool.points[vertex] for vertex in cell]) for cell in cells)

    cells_at_side: dict[Pair, list[int]] = {}
    for cell, corners in enumerate(cells):
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            cells_at_side.setdefault((min(a, b), max(a, b)), []).append(cell)
    neighbours: list[list[int]] = [[] for _ in cells]
    for first, *others in cells_at_side.values():
        for other in others:
            neighbours[first].append(other)
            neighbours[other].append(first)

    rows = groupby(range(len(cells)), key=lambda cell: reading_order(centres[cell])[0])
    return Tiling(
        vertices=tuple(pool.points),
        cells=cells,
        centres=centres,
        edges=tuple(Edge(ends, tuple(beside)) for ends, beside in cells_at_side.items()),
        neighbours=tuple(tuple(sorted(around)) for around in neighbours),
        rows=tuple(tuple(row) for _, row in rows),
    )


@lru_cache(maxsize=TILINGS_KEPT)
def square_grid(width: int, height: int) -> Tiling:
    return from_polygons(
        [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] for y in range(height) for x in range(width)
    )


class _VertexPool:
    def __init__(self) -> None:
        self.points: list[Point] = []
        self._buckets: dict[Pair, int] = {}
        self._seen: dict[Point, int] = {}

    def index(self, point: Point) -> int:
        if point not in self._seen:
            self._seen[point] = self._find_or_add(point)
        return self._seen[point]

    def _find_or_add(self, point: Point) -> int:
        x, y = round(point[0] / _SAME_POINT), round(point[1] / _SAME_POINT)
        # Two close points can round apart, so the buckets around are searched too.
        for dx, dy in _AROUND:
            known = self._buckets.get((x + dx, y + dy))
            if known is not None and dist(point, self.points[known]) < _SAME_POINT:
                return known
        self._buckets[x, y] = len(self.points)
        self.points.append(point)
        return len(self.points) - 1


def centre_of(polygon: Sequence[Point]) -> Point:
    return sum(x for x, _ in polygon) / len(polygon), sum(y for _, y in polygon) / len(polygon)


def reading_order(point: Point) -> Point:
    # The nudge keeps round coordinates away from the place where rounding flips.
    return round(point[1] + 1e-6, 2), round(point[0] + 1e-6, 2)


def twice_signed_area(polygon: Sequence[Point]) -> float:
    """It is positive if the corners go clockwise."""
    return sum(polygon[i - 1][0] * y - x * polygon[i - 1][1] for i, (x, y) in enumerate(polygon))


def _clockwise(polygon: Sequence[Point]) -> Sequence[Point]:
    return polygon if twice_signed_area(polygon) > 0 else polygon[::-1]
