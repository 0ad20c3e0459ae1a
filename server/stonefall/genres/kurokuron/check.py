"""The checker."""

from stonefall.genres.kurokuron.board import outline
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.faults import CellsAtFault, Dark, with_their_cells
from stonefall.puzzle.groups import group_sizes, groups, passages
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    open_sides = passages(tiling, chart.walls)
    miscounted: list[int] = []
    unlike: list[int] = []
    for region in groups(range(len(tiling.cells)), open_sides):
        shapes = groups(dark.intersection(region), open_sides)
        if len(shapes) != 2:
            miscounted += region
        elif outline(tiling, shapes[0]) != outline(tiling, shapes[1]):
            unlike += shapes[0] + shapes[1]
    size_at = group_sizes(dark, tiling.neighbours)
    return {
        "touching": (cell for wall in chart.walls if dark.issuperset(wall) for cell in wall),
        "two-shapes": miscounted,
        "unlike": unlike,
        "wrong-arrow": with_their_cells(
            clue for clue in chart.clues if size_at.get(clue.values[1]) != clue.values[0]
        ),
    }
