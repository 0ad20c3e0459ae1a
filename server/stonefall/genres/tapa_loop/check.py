"""The checker."""

from stonefall.genres.tapa_loop.board import corners
from stonefall.genres.tapa_loop.clues import sizes_in
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.faults import CellsAtFault, Dark, with_their_cells
from stonefall.puzzle.groups import strays
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    return {
        "wrong-window": with_their_cells(
            c for c in chart.clues if sizes_in(tiling, c.at, dark) != tuple(sorted(c.values))
        ),
        "full-corner": (cell for corner in corners(tiling) if dark.issuperset(corner) for cell in corner),
        "loose-end": (cell for cell in dark if len(dark.intersection(tiling.neighbours[cell])) != 2),
        "one-loop": strays(dark, tiling.neighbours) if dark else range(len(tiling.cells)),
    }
