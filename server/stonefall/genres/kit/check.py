"""What a checker gives, and the checks that genres share."""

from collections.abc import Callable, Iterable, Mapping

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks, dark_cells
from stonefall.puzzle.tiling import Tiling

Dark = frozenset[int]


CellsAtFault = Mapping[str, Iterable[int]]
"""The cells at fault, by rule. A rule with no cells is kept."""


def of_shading(
    check: Callable[[Tiling, Chart, Dark], CellsAtFault],
) -> Callable[[Tiling, Chart, Marks], CellsAtFault]:
    """For a genre whose answer is its Dark cells."""
    return lambda tiling, chart, marks: check(tiling, chart, frozenset(dark_cells(marks)))


def touching(tiling: Tiling, dark: Dark) -> list[int]:
    return [cell for cell in dark if not dark.isdisjoint(tiling.neighbours[cell])]
