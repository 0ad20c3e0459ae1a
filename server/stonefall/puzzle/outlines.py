"""An endless tiling, and the outlines that a setter may cut from it.

An outline is a set of *units*, which are cells unless the rules need more. It keeps its place on the lattice
as it changes, so a cell that stays also keeps its coordinates in the drawing.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import dist

from stonefall.puzzle.bits import flood, mask_of
from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.lattices import laid_out
from stonefall.puzzle.reasoning.connection import narrows
from stonefall.puzzle.tiling import Pair, Point, Tiling, centre_of

Polygon = Sequence[Point]
Unit = tuple[int, int, int]
"""So many steps along each vector of the basis, and a piece of the motif."""
Outline = frozenset[Unit]
Position = Pair
"""A point, in whole numbers that are the same on every outline."""

REACH = 20
"""No unit's centre is further from the origin, across or down, in the drawing's coordinates."""
POSITIONS_A_STEP = 48
"""With this many, no point of any genre's lattice is near the place where rounding flips."""
_NEAR = 0.1


@dataclass(frozen=True, eq=False, kw_only=True)
class Lattice:
    """`basis` and `motif` are as in `lattices.py`. Stored sizes number the pieces, so keep their order."""

    basis: tuple[Point, Point]
    motif: Sequence[Polygon]
    """The shapes of the units around the origin. One that repeats an earlier one is passed over."""
    scale: float
    unit: str = "cell"
    least: int = 4
    most: int = 250
    cells: Callable[[Sequence[Polygon]], Iterable[Polygon]] = lambda shapes: shapes
    """Of a board whose units have these shapes."""
    shared_corners: int = 2
    """By two units that are joined."""
    why_no_holes: str | None = None

    def tiling(self, outline: Outline) -> Tiling:
        return laid_out(self.cells([self._shape(unit) for unit in sorted(outline)]), self.scale)

    def polygon(self, unit: Unit) -> tuple[Point, ...]:
        """In the drawing's coordinates, like every point that a method takes or gives."""
        return tuple(map(self._drawn, self._shape(unit)))

    def centre(self, unit: Unit) -> Point:
        return self._drawn(self._moved(self._centres[unit[2]], unit))

    def position(self, point: Point) -> Position:
        return self._position((point[0] / self.scale, -point[1] / self.scale))

    def unit_at(self, centre: Point) -> Unit | None:
        x, y = centre[0] / self.scale, -centre[1] / self.scale
        for piece, (own_x, own_y) in enumerate(self._centres):
            a, b = self._steps((x - own_x, y - own_y))
            if dist(self.centre(unit := (round(a), round(b), piece)), centre) < _NEAR:
                return unit
        return None

    def outline_of(self, tiling: Tiling) -> Outline:
        """Every unit has a cell at its centre."""
        return frozenset(filter(None, map(self.unit_at, tiling.centres)))

    @property
    def pieces(self) -> int:
        return len(self._pieces)

    def counted(self, count: int) -> str:
        return f"{count} {self.unit}{'s' * (count != 1)}"

    def require_count(self, count: int) -> None:
        if not self.least <= count <= self.most:
            raise ChartError(
                f"This board would have {self.counted(count)}, "
                f"and it can have from {self.least} to {self.most}."
            )

    def require_allowed(self, outline: Outline) -> None:
        self.require_count(len(outline))
        if not all(map(self._is_within_reach, outline)):
            raise ChartError("The board cannot reach any further that way.")
        everything = (1 << len(outline)) - 1
        if flood(1, everything, self._joins(sorted(outline))) != everything:
            raise ChartError("The board has to stay in one piece.")
        if self.why_no_holes:
            corners, sides = self._corners_and_sides(outline)
            # Euler's formula.
            if len(corners) - len(sides) + len(outline) != 1:
                raise ChartError(self.why_no_holes)

    def beside(self, outline: Outline) -> set[Unit]:
        return {other for unit in outline for other in self._neighbours(unit)} - outline

    def addable(self, outline: Outline) -> set[Unit]:
        """Each by itself leaves an outline that is allowed."""
        near = filter(self._is_within_reach, self.beside(outline) if len(outline) < self.most else ())
        return self._making_no_hole(outline, near)

    def removable(self, outline: Outline) -> set[Unit]:
        if len(outline) <= self.least:
            return set()
        units = sorted(outline)
        _, cuts = narrows(1, (1 << len(units)) - 1, self._joins(units))
        parts = Counter(units[cell.bit_length() - 1] for cell, _ in cuts)
        # The search starts at the first unit, so one part always hangs from that.
        parts[units[0]] -= 1
        return self._making_no_hole(outline, (unit for unit in units if parts[unit] < 1))

    def _making_no_hole(self, outline: Outline, units: Iterable[Unit]) -> set[Unit]:
        """Such a unit has one more side than corners to itself, so Euler's formula still holds."""
        if not self.why_no_holes:
            return set(units)
        corners, sides = self._corners_and_sides(outline)

        def makes_none(unit: Unit) -> bool:
            own, around = unit in outline, self._corners(unit)
            alone = sum(sides[side] == own for side in _sides(around))
            return alone == 1 + sum(corners[corner] == own for corner in around)

        return set(filter(makes_none, units))

    def _corners_and_sides(self, outline: Outline) -> tuple[Counter[Position], Counter[Position]]:
        shapes = list(map(self._corners, outline))
        return (
            Counter(corner for shape in shapes for corner in shape),
            Counter(side for shape in shapes for side in _sides(shape)),
        )

    def _corners(self, unit: Unit) -> list[Position]:
        a, b, piece = unit
        return [(s + a * POSITIONS_A_STEP, t + b * POSITIONS_A_STEP) for s, t in self._piece_corners[piece]]

    def _joins(self, units: Collection[Unit]) -> list[int]:
        index = {unit: place for place, unit in enumerate(units)}
        return [mask_of(index[other] for other in self._neighbours(u) if other in index) for u in units]

    def _neighbours(self, unit: Unit) -> Iterator[Unit]:
        return ((unit[0] + a, unit[1] + b, piece) for a, b, piece in self._piece_neighbours[unit[2]])

    def _is_within_reach(self, unit: Unit) -> bool:
        return max(map(abs, self.centre(unit))) <= REACH

    def _shape(self, unit: Unit) -> Polygon:
        return [self._moved(corner, unit) for corner in self._pieces[unit[2]]]

    def _moved(self, point: Point, by: Unit) -> Point:
        (ux, uy), (vx, vy) = self.basis
        return point[0] + by[0] * ux + by[1] * vx, point[1] + by[0] * uy + by[1] * vy

    def _drawn(self, point: Point) -> Point:
        return point[0] * self.scale, -point[1] * self.scale

    def _steps(self, point: Point) -> Point:
        (ux, uy), (vx, vy) = self.basis
        area = ux * vy - uy * vx
        return (point[0] * vy - point[1] * vx) / area, (point[1] * ux - point[0] * uy) / area

    def _position(self, point: Point) -> Position:
        a, b = self._steps(point)
        return round(a * POSITIONS_A_STEP), round(b * POSITIONS_A_STEP)

    @cached_property
    def _pieces(self) -> list[Polygon]:
        distinct: dict[Position, Polygon] = {}
        for shape in self.motif:
            s, t = self._position(centre_of(shape))
            distinct.setdefault((s % POSITIONS_A_STEP, t % POSITIONS_A_STEP), shape)
        return list(distinct.values())

    @cached_property
    def _centres(self) -> list[Point]:
        return list(map(centre_of, self._pieces))

    @cached_property
    def _piece_corners(self) -> list[list[Position]]:
        return [list(map(self._position, shape)) for shape in self._pieces]

    @cached_property
    def _piece_neighbours(self) -> list[list[Unit]]:
        at: dict[Position, list[Unit]] = defaultdict(list)
        for unit in product(range(-2, 3), range(-2, 3), range(self.pieces)):
            for corner in self._corners(unit):
                at[corner].append(unit)
        touching = (Counter(unit for corner in own for unit in at[corner]) for own in self._piece_corners)
        return [
            [unit for unit, count in shared.items() if count >= self.shared_corners and unit != (0, 0, piece)]
            for piece, shared in enumerate(touching)
        ]


def _sides(corners: Sequence[Position]) -> Iterator[Position]:
    """Each as the sum of its ends."""
    return ((corners[i - 1][0] + s, corners[i - 1][1] + t) for i, (s, t) in enumerate(corners))
