"""The first step towards a new chart: clues for a random answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.marks import Marks, dark_cells
from stonefall.puzzle.tiling import Pair


@dataclass(frozen=True, slots=True)
class Draft:
    """More clues than one answer needs."""

    clues: Sequence[Clue]
    """In the order in which to try taking them away."""
    walls: tuple[Pair, ...] = ()
    kept: Sequence[Clue] = ()
    """Further clues, which all stay."""


class Solver(Protocol):
    """What a draft may ask of clingo."""

    def program(self, chart: Chart) -> str: ...

    def any_answer(self, chart: Chart, further_rules: str, rng: Random) -> Marks | None: ...


def any_shading(solver: Solver, chart: Chart, further_rules: str, rng: Random) -> Dark | None:
    marks = solver.any_answer(chart, further_rules, rng)
    return frozenset(dark_cells(marks)) if marks else None


def shuffled(clues: Iterable[Clue], rng: Random) -> list[Clue]:
    listed = list(clues)
    return rng.sample(listed, len(listed))
