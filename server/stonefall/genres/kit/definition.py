"""What a genre says about itself. `genre.py` makes the rest."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Drawing, Glyph, Trace
from stonefall.puzzle.marks import UNDECIDED, Marks, dark_cells
from stonefall.puzzle.tiling import Pair, Tiling

Dark = frozenset[int]
Blame = Mapping[str, Iterable[int]]
"""The cells at fault, by rule. A rule with no cells is kept."""


DEAD_ENDS = {"easy": 4, "medium": 20, "hard": 100}


class Solver(Protocol):
    """What a draft may ask of clingo."""

    def program(self, chart: Chart) -> str: ...

    def any_answer(self, chart: Chart, further_rules: str, rng: Random) -> Marks | None: ...


def any_shading(solver: Solver, chart: Chart, further_rules: str, rng: Random) -> Dark | None:
    marks = solver.any_answer(chart, further_rules, rng)
    return frozenset(dark_cells(marks)) if marks else None


def of_shading(blame: Callable[[Tiling, Chart, Dark], Blame]) -> Callable[[Tiling, Chart, Marks], Blame]:
    """For a genre whose answer is its Dark cells."""
    return lambda tiling, chart, marks: blame(tiling, chart, frozenset(dark_cells(marks)))


def all_edges(tiling: Tiling) -> Sequence[object]:
    return tiling.edges


def all_cells(tiling: Tiling) -> Sequence[object]:
    return tiling.cells


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of clue."""

    caption: str
    glyph: Callable[[Tiling, Clue], Glyph] | None
    """None if the mark that it gives says all."""
    scope: Callable[[Tiling, Clue], Iterable[int]]
    """The cells that it speaks of."""
    accepts: Callable[[Tiling, Clue], bool]
    """Whether its values make sense."""
    fixes: int | Callable[[Clue], int] = UNDECIDED
    """The mark that it gives its cell."""
    places: Callable[[Tiling], Sequence[object]] = all_cells
    lit: bool = False
    """Its scope lights up while its cell has the focus."""

    def mark(self, clue: Clue) -> int:
        return self.fixes(clue) if callable(self.fixes) else self.fixes


@dataclass(frozen=True, slots=True)
class Draft:
    """More clues than one answer needs."""

    clues: Sequence[Clue]
    """In the order in which to try taking them away."""
    walls: tuple[Pair, ...] = ()
    kept: Sequence[Clue] = ()
    """Further clues, which all stay."""


@dataclass(frozen=True, slots=True)
class Definition:
    package: str
    """Holds `rules.lp` and `example.json`."""
    id: str
    name: str
    rules: tuple[str, ...]
    credit: str
    faults: Mapping[str, str]
    boards: Mapping[str, Callable[[], Tiling]]
    """By size. `tiny` is for tests by enumeration, and is not on offer."""
    kinds: Mapping[str, Kind]
    blame: Callable[[Tiling, Chart, Marks], Blame]
    facts: Callable[[Tiling, Chart], Iterable[str]]
    draft: Callable[[Tiling, str, Random, Solver], Draft | None]
    walls: str | None = None
    """What walls mean, if the genre has them."""
    trace: Trace | None = None
    dead_ends: Callable[[str], Mapping[str, int]] = lambda _: DEAD_ENDS
    """The most dead ends that clingo may meet in proving a chart of each grade, given the size."""
    finishing: str = "Mark every other cell White to finish."
    dress: Callable[[Tiling, Drawing], Drawing] = lambda _, drawing: drawing
    """Adds what goes beyond shading: lines, digits, and the board's own borders."""
    board_figures: Callable[[Tiling, Marks], Mapping[str, Sequence[int]]] = lambda *_: {}
    """For rules that belong to no clue: a caption, and the cells to light up in the example."""


def one_number(least: int) -> Callable[[Tiling, Clue], bool]:
    return lambda tiling, clue: len(clue.values) == 1 and least <= clue.values[0] <= len(tiling.cells)


def no_values(_: Tiling, clue: Clue) -> bool:
    return not clue.values


def own_cell(_: Tiling, clue: Clue) -> list[int]:
    return [clue.at]


def shuffled(clues: Iterable[Clue], rng: Random) -> list[Clue]:
    listed = list(clues)
    return rng.sample(listed, len(listed))


def number_glyph(tiling: Tiling, clue: Clue) -> Glyph:
    """As large as a triangle, a square or a hexagon has room for."""
    size = {3: 0.44, 4: 0.56, 6: 0.75}[len(tiling.cells[clue.at])]
    return Glyph(clue.kind, str(clue.values[0]), tiling.centres[clue.at], clue.at, size=size)


def touching(tiling: Tiling, dark: Dark) -> list[int]:
    return [cell for cell in dark if not dark.isdisjoint(tiling.neighbours[cell])]
