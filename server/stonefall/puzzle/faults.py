"""What a checker gives, and the checks that genres share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import Marks, dark_cells
from stonefall.puzzle.tiling import Tiling

Dark = frozenset[int]

CellsAtFault = Mapping[str, Iterable[int | Clue]]
"""The cells at fault and the clues that are not met, by rule. A rule with no cells is kept."""


@dataclass(frozen=True, slots=True)
class Fault:
    rule: str
    cells: tuple[int, ...]
    glyphs: tuple[int, ...] = ()
    """The clues that are not met, as places in the drawing's `glyphs`."""


def with_their_cells(clues: Iterable[Clue]) -> list[int | Clue]:
    """For clues that stand in cells."""
    return [blamed for clue in clues for blamed in (clue, clue.at)]


def of_shading(
    check: Callable[[Tiling, Chart, Dark], CellsAtFault],
) -> Callable[[Tiling, Chart, Marks], CellsAtFault]:
    """For a genre whose answer is its Dark cells."""
    return lambda tiling, chart, marks: check(
        tiling, chart, frozenset(dark_cells(marks[: len(tiling.cells)]))
    )


def touching(tiling: Tiling, dark: Dark) -> list[int]:
    return [cell for cell in dark if not dark.isdisjoint(tiling.neighbours[cell])]
