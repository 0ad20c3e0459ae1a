"""The checker."""

from stonefall.genres.omni_yajilin.board import drawn_links
from stonefall.puzzle.around import on_rays
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.faults import CellsAtFault, touching, with_their_cells
from stonefall.puzzle.groups import adjacency, strays
from stonefall.puzzle.marks import Marks, dark_cells
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, marks: Marks) -> CellsAtFault:
    cells = range(len(tiling.cells))
    dark, clued = frozenset(dark_cells(marks[: len(cells)])), {clue.at for clue in chart.clues}
    partners = adjacency(len(cells), drawn_links(tiling, marks))
    drawn = [cell for cell in cells if partners[cell]]
    return {
        "clue-cell": with_their_cells(clue for clue in chart.clues if partners[clue.at]),
        "dark-line": [cell for cell in dark - clued if partners[cell]],
        "two-lines": [cell for cell in cells if cell not in dark | clued and len(partners[cell]) != 2],
        "one-loop": strays(drawn, partners) if drawn else cells,
        "wrong-count": with_their_cells(
            c for c in chart.clues if len(dark.intersection(on_rays(tiling, c.at))) != c.values[0]
        ),
        "touching": touching(tiling, dark),
    }
