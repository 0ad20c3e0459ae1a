"""What a shading genre says about itself. `genre.py` makes the rest."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Glyph, Trace
from stonefall.puzzle.marks import UNDECIDED
from stonefall.puzzle.tiling import Pair, Tiling

Dark = frozenset[int]
Blame = Mapping[str, Iterable[int]]
"""The cells at fault, by rule. A rule with no cells is kept."""


def all_cells(tiling: Tiling) -> Sequence[object]:
    return tiling.cells


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of clue."""

    caption: str
    glyph: Callable[[Tiling, Clue], Glyph]
    scope: Callable[[Tiling, Clue], Iterable[int]]
    """The cells that it speaks of."""
    accepts: Callable[[Tiling, Clue], bool]
    """Whether its values make sense."""
    fixes: int = UNDECIDED
    """The mark that it gives its cell."""
    places: Callable[[Tiling], Sequence[object]] = all_cells


@dataclass(frozen=True, slots=True)
class Draft:
    """More clues than one answer needs."""

    clues: Sequence[Clue]
    """In the order in which to try taking them away."""
    walls: tuple[Pair, ...] = ()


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
    blame: Callable[[Tiling, Chart, Dark], Blame]
    facts: Callable[[Tiling, Chart], Iterable[str]]
    draft: Callable[[Tiling, str, Random, Callable[[Chart, str], Dark | None]], Draft | None]
    """Its last argument finds a random answer to a chart, under further rules."""
    walls: str | None = None
    """What walls mean, if the genre has them."""
    trace: Trace | None = None
    grades: tuple[str, ...] = ("easy", "medium", "hard")


def one_number(least: int) -> Callable[[Tiling, Clue], bool]:
    return lambda tiling, clue: len(clue.values) == 1 and least <= clue.values[0] <= len(tiling.cells)


def no_values(_: Tiling, clue: Clue) -> bool:
    return not clue.values


def own_cell(_: Tiling, clue: Clue) -> list[int]:
    return [clue.at]


def shuffled(clues: Iterable[Clue], rng: Random) -> list[Clue]:
    listed = list(clues)
    return rng.sample(listed, len(listed))
