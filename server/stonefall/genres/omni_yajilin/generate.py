"""New charts.

A clue cannot just be added or taken away, since the loop then has to change. So this lays out a loop, Dark
cells and numbers, and shifts them where the steps get stuck, until they no longer do.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from stonefall.genres.kit.choosing import few, leaning
from stonefall.genres.kit.clue_removal import has_obvious_opening, undecided
from stonefall.genres.omni_yajilin.board import atoms_of
from stonefall.puzzle.around import cells_at_vertices, neighbour_masks, on_rays
from stonefall.puzzle.bits import around, cells_of, flood, mask_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import LINE, dark_cells
from stonefall.puzzle.search import leaning_answer
from stonefall.puzzle.tiling import TILINGS_KEPT, Tiling

_LOOP_SHARE = 0.62
_MOST_NUMBERS = {"easy": 0.28, "medium": 0.24, "hard": 0.24}
_FEWEST_DARK = 0.12
_MOVES_PER_CELL = 5
_HARD_TRIES = 60
_CELLS_IN_DOUBT_FOR_HARD = 16
_MORE_NUMBERS = "{ clue(C) } :- cell(C). :- clue(C), dark(C). #heuristic clue(C) : cell(C). [1, false]"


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

    def clue(self, cell: int) -> Clue:
        return Clue("number", cell, (sum(self.dark >> other & 1 for other in on_rays(self.tiling, cell)),))

    def keeps(self, drawn: Chart) -> bool:
        numbered = self.numbered if drawn.clues else 0
        return all(numbered >> clue.at & 1 and self.clue(clue.at) == clue for clue in drawn.clues)

    def chart(self, drawn: Chart) -> Chart:
        return replace(drawn, clues=tuple(map(self.clue, cells_of(self.numbered))))


class _Bounds(NamedTuple):
    most_numbers: int
    fewest_dark: int

    @classmethod
    def usual(cls, genre: Genre, brief: Brief) -> "_Bounds":
        cells = genre.count_cells(brief.chart.size)
        return cls(int(_MOST_NUMBERS[brief.grade] * cells), round(_FEWEST_DARK * cells))

    def excess(self, layout: _Layout) -> int:
        """The numbers that are too many, and the Dark cells that are too few."""
        numbers = layout.numbered.bit_count() - self.most_numbers
        return max(0, numbers) + max(0, self.fewest_dark - layout.dark.bit_count())


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    brief = Brief(Chart(genre.id, size), grade, rng)
    climb = _climb(genre, brief, _first_layout(genre.tiling(size), rng), _Bounds.usual(genre, brief))
    return next((chart for chart in climb if chart.difficulty), None)


def draft(genre: Genre, brief: Brief) -> Draft | None:
    """With no spare clues, since each number is part of the answer's layout."""
    drawn, usual, slack = len(brief.chart.clues), _Bounds.usual(genre, brief), few(brief.rng)
    if brief.is_plain:
        bounds = _Bounds(drawn + max(1, slack), 0)
    else:
        # A ragged outline has cells that no loop can reach.
        bounds = _Bounds(max(drawn, usual.most_numbers) + 2 * slack, usual.fewest_dark - slack)
    layout = _fitting_layout(genre, brief, bounds.most_numbers if brief.is_plain else None)
    found = None
    for found in _climb(genre, brief, layout, bounds) if layout else ():
        if found.difficulty:
            break
    return Draft(replace(found, difficulty=None)) if found else None


def _climb(genre: Genre, brief: Brief, layout: _Layout, bounds: _Bounds) -> Iterator[Chart]:
    """The charts on its way that the steps finish. Those that deserve the grade have it."""
    tiling, drawn, grade, rng = layout.tiling, brief.chart, brief.grade, brief.rng
    atoms, quick_grade = atoms_of(tiling), "easy" if grade == "easy" else "medium"

    def in_doubt(layout: _Layout, steps: str) -> int:
        left = undecided(genre, layout.chart(drawn), steps)
        return left & atoms.every_cell | around(left & ~atoms.every_cell, atoms.joins)

    doubts, hard_tries = in_doubt(layout, quick_grade), _HARD_TRIES
    for _ in range(_MOVES_PER_CELL * atoms.cells):
        if not doubts:
            chart = layout.chart(drawn)
            deserves = not bounds.excess(layout) and (
                has_obvious_opening(genre, chart)
                if grade == "easy"
                else grade == "medium" and in_doubt(layout, "easy")
            )
            yield replace(chart, difficulty=grade if deserves else None)
        among = doubts | around(doubts, neighbour_masks(tiling)) or atoms.every_cell
        moved = layout.shifted(among, rng)
        if bounds.excess(moved) > bounds.excess(layout) or not moved.keeps(drawn):
            continue
        left = in_doubt(moved, quick_grade)
        if grade == "hard" and 0 < left.bit_count() <= _CELLS_IN_DOUBT_FOR_HARD and not bounds.excess(moved):
            if not in_doubt(moved, "hard"):
                yield replace(moved.chart(drawn), difficulty=grade)
            if not (hard_tries := hard_tries - 1):
                return
        if left.bit_count() <= doubts.bit_count():
            layout, doubts = moved, left


def _fitting_layout(genre: Genre, brief: Brief, most_numbers: int | None) -> _Layout | None:
    """One in which the drawn numbers hold. Where they allow, it is like the generator's first."""
    tiling, rng = genre.tiling(brief.chart.size), brief.rng
    cells, links = range(len(tiling.cells)), atoms_of(tiling).ends
    wished = _first_layout(tiling, rng) if _rings(tiling) else _Layout(tiling, 0, 0)
    if wished.lines and most_numbers is None and wished.keeps(brief.chart):
        return wished
    program = genre.program(brief.chart) + _MORE_NUMBERS + leaning("line", links, set(cells_of(wished.lines)))
    if most_numbers is not None:
        program += f":- #count {{ C : clue(C) }} > {most_numbers}."
    marks = leaning_answer(program, len(cells) + len(links), rng.getrandbits(31))
    if marks is None:
        return None
    lines = mask_of(slot for slot in links if marks[slot] == LINE)
    return _Layout(tiling, lines, mask_of(dark_cells(marks[: len(cells)])))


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


@lru_cache(maxsize=TILINGS_KEPT)
def _rings(tiling: Tiling) -> list[int]:
    """The links around each corner that is not on the rim."""
    ends = atoms_of(tiling).ends
    around_corners = (
        (len(cells), mask_of(slot for slot, pair in ends.items() if not pair & ~mask_of(cells)))
        for cells in cells_at_vertices(tiling)
    )
    return [ring for cells, ring in around_corners if ring.bit_count() == cells]
