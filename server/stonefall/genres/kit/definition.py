"""What a genre says about itself. `genre.py` makes the rest."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from stonefall.genres.kit.drafting import Draft, Solver
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing, Trace
from stonefall.puzzle.faults import CellsAtFault
from stonefall.puzzle.kinds import (
    Kind,
)
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.tiling import Tiling

DEAD_ENDS = {"easy": 4, "medium": 20, "hard": 100}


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
    check: Callable[[Tiling, Chart, Marks], CellsAtFault]
    facts: Callable[[Tiling, Chart], Iterable[str]]
    draft: Callable[[Tiling, str, Random, Solver], Draft | None]
    walls: str | None = None
    """What walls mean, if the genre has them."""
    trace: Trace | None = None
    dead_ends: Callable[[str], Mapping[str, int]] = lambda _: DEAD_ENDS
    """The most dead ends that clingo may meet in proving a chart of each grade, given the size."""
    finishing: str = "Mark every other cell White to finish."
    decorate: Callable[[Tiling, Drawing], Drawing] = lambda _, drawing: drawing
    """Adds what goes beyond shading: lines, digits, and the board's own borders."""
    board_figures: Callable[[Tiling, Marks], Mapping[str, Sequence[int]]] = lambda *_: {}
    """For rules that belong to no clue: a caption, and the cells to light up in the example."""
