"""New charts.

A clue cannot just be added or taken away, since the loop then has to change. So this lays out a loop, Dark
cells and numbers, and shifts them where the steps get stuck, until they no longer do.
"""

from functools import cache
from random import Random
from typing import NamedTuple

from stonefall.genres.kit.clue_removal import has_obvious_opening, undecided
from stonefall.genres.omni_yajilin.board import atoms_of
from stonefall.puzzle.around import cells_at_vertices, neighbour_masks, on_rays
from stonefall.puzzle.bits import around, cells_of, flood, mask_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.tiling import Tiling

_LOOP_SHARE = 0.62
_MOST_NUMBERS = {"easy": 0.28, "medium": 0.24, "hard": 0.24}
_FEWEST_DARK = 0.12
_MOVES_PER_CELL = 5
_HARD_TRIES = 60
_CELLS_IN_DOUBT_FOR_HARD = 16


class _Layout(NamedTuple):
    """A cell that is neither on the loop nor Dark has a number."""

    tiling: Tiling
    lines: int
    dark: int

    @property
    def looped(self) -> int:
        return around(self.lines, atoms_of(self.tiling).joins)

    @property
    def numbered(self) -> int:
        return atoms_of(self.tiling).every_cell & ~self.looped & ~self.dark

    def excess(self, grade: str) -> int:
        """The numbers that are too many, and the Dark cells that are too few."""
        cells = len(self.tiling.cells)
        numbers = self.numbered.bit_count() - int(_MOST_NUMBERS[grade] * cells)
        return max(0, numbers) + max(0, round(_FEWEST_DARK * cells) - self.dark.bit_count())

    def shaded(self, among: int, rng: Random) -> "_Layout":
        """With as many of those numbers turned Dark as may be."""
        dark, near, cells = self.dark, neighbour_masks(self.tiling), list(cells_of(among & self.numbered))
        for cell in rng.sample(cells, len(cells)):
            dark |= (not near[cell] & dark) << cell
        return self._replace(dark=dark)

    def rerouted(self, ring: int) -> "_Layout | None":
        """With the loop on the other side of a corner, if it is then still one loop."""
        lines, joins = self.lines ^ ring, atoms_of(self.tiling).joins
        cells = around(lines, joins)
        if not lines or cells.bit_count() != lines.bit_count():
            return None
        if any((joins[cell] & lines).bit_count() > 2 for cell in cells_of(around(ring, joins))):
            return None
        is_one = flood(cells & -cells, cells | lines, joins) == cells | lines
        return _Layout(self.tiling, lines, self.dark & ~cells) if is_one else None

    def shifted(self, among: int, rng: Random) -> "_Layout":
        """One small change at one of those cells."""
        near = neighbour_masks(self.tiling)
        for cell in rng.choices(list(cells_of(among)), k=20):
            if self.dark >> cell & 1 and rng.random() < 0.3:
                return self._replace(dark=self.dark ^ 1 << cell).shaded(near[cell], rng)
            if self.numbered >> cell & 1 and rng.random() < 0.3:
                return self._replace(dark=self.dark & ~near[cell] | 1 << cell)
            rings = [ring for ring in _rings(self.tiling) if ring & atoms_of(self.tiling).joins[cell]]
            if rings and (moved := self.rerouted(rng.choice(rings))):
                return moved.shaded(self.looped if rng.random() < 0.6 else 0, rng)
        return self

    def chart(self, genre: Genre, size: str, grade: str) -> Chart:
        counts = {
            c: sum(self.dark >> o & 1 for o in on_rays(self.tiling, c)) for c in cells_of(self.numbered)
        }
        return Chart(
            genre.id, size, (), tuple(Clue("number", c, (n,)) for c, n in counts.items()), difficulty=grade
        )


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    tiling = genre.tiling(size)
    atoms, quick_grade = atoms_of(tiling), "easy" if grade == "easy" else "medium"

    def in_doubt(layout: _Layout, steps: str) -> int:
        left = undecided(genre, layout.chart(genre, size, grade), steps)
        return left & atoms.every_cell | around(left & ~atoms.every_cell, atoms.joins)

    layout = _first_layout(tiling, rng)
    doubts, hard_tries = in_doubt(layout, quick_grade), _HARD_TRIES
    for _ in range(_MOVES_PER_CELL * atoms.cells):
        if not doubts and not layout.excess(grade):
            chart = layout.chart(genre, size, grade)
            if (
                has_obvious_opening(genre, chart)
                if grade == "easy"
                else grade == "medium" and in_doubt(layout, "easy")
            ):
                return chart
        among = doubts | around(doubts, neighbour_masks(tiling)) or atoms.every_cell
        moved = layout.shifted(among, rng)
        if moved.excess(grade) > layout.excess(grade):
            continue
        left = in_doubt(moved, quick_grade)
        if grade == "hard" and 0 < left.bit_count() <= _CELLS_IN_DOUBT_FOR_HARD and not moved.excess(grade):
            if not in_doubt(moved, "hard"):
                return moved.chart(genre, size, grade)
            if not (hard_tries := hard_tries - 1):
                return None
        if left.bit_count() <= doubts.bit_count():
            layout, doubts = moved, left
    return None


def _first_layout(tiling: Tiling, rng: Random) -> _Layout:
    rings, cells = _rings(tiling), len(tiling.cells)
    layout = _Layout(tiling, rng.choice(rings), 0)
    for ring in rng.choices(rings, k=60 * len(rings)):
        moved = layout.rerouted(ring)
        if moved and (
            moved.lines.bit_count() >= min(layout.lines.bit_count(), _LOOP_SHARE * cells)
            or rng.random() < 0.1
        ):
            layout = moved
    return layout.shaded(layout.numbered, rng)


@cache
def _rings(tiling: Tiling) -> list[int]:
    """The links around each corner that is not on the rim."""
    ends = atoms_of(tiling).ends
    around_corners = (
        (len(cells), mask_of(slot for slot, pair in ends.items() if not pair & ~mask_of(cells)))
        for cells in cells_at_vertices(tiling)
    )
    return [ring for cells, ring in around_corners if ring.bit_count() == cells]
