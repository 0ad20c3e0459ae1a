"""The checker."""

from stonefall.genres.kurotto.clues import counted
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.faults import CellsAtFault, Dark, with_their_cells
from stonefall.puzzle.groups import groups
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    shapes = groups(dark, tiling.neighbours)
    wrong = (c for c in chart.clues if c.values and len(counted(tiling, c.at, shapes)) != c.values[0])
    return {"wrong-total": with_their_cells(wrong)}
