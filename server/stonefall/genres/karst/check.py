"""The checker."""

from collections import Counter

from stonefall.genres.karst.clues import seen
from stonefall.puzzle.around import cells_at_vertices
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.faults import CellsAtFault, Dark, with_their_cells
from stonefall.puzzle.groups import adjacency, strays
from stonefall.puzzle.tiling import Edge, Tiling


def _wall(tiling: Tiling, inside: Dark) -> list[Edge]:
    return [
        edge
        for edge in tiling.edges
        if (edge.cells[0] in inside) != (edge.cells[-1] in inside and len(edge.cells) == 2)
    ]


def check_wall(tiling: Tiling, inside: Dark) -> dict[str, list[int]]:
    wall = _wall(tiling, inside)
    along = adjacency(len(tiling.vertices), (edge.ends for edge in wall))
    meetings = Counter(vertex for edge in wall for vertex in edge.ends)
    at = cells_at_vertices(tiling)
    astray = set(strays(meetings, along))
    return {
        "one-wall": [c for edge in wall if edge.ends[0] in astray for c in edge.cells]
        if wall
        else list(range(len(tiling.cells))),
        "wall-meets": [cell for vertex, count in meetings.items() if count > 2 for cell in at[vertex]],
    }


def check(tiling: Tiling, chart: Chart, inside: Dark) -> CellsAtFault:
    wrong = [clue for clue in chart.clues if len(seen(tiling, clue.at, inside)) != clue.values[0]]
    return {**check_wall(tiling, inside), "wrong-count": with_their_cells(wrong)}
