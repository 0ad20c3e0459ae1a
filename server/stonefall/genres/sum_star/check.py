"""The checker."""

from stonefall.genres.kit.digits import check_houses, repeats
from stonefall.genres.sum_star.board import layout_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.faults import CellsAtFault, touching
from stonefall.puzzle.marks import Marks, dark_cells, digits_in
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, marks: Marks) -> CellsAtFault:
    layout, marks = layout_of(tiling), marks[: len(tiling.cells)]
    digits, dark = digits_in(marks), frozenset(dark_cells(marks))
    sums = [(clue, layout.stars[clue.at]) for clue in chart.clues if clue.kind == "sum"]
    repeated: list[int | Clue] = []
    missed: list[int | Clue] = []
    for clue, star in sums:
        if twice := repeats(star, digits):
            repeated += (clue, *twice)
        if sum(digits.get(cell, 0) for cell in star) != clue.values[0]:
            missed += (clue, *star)
    return {
        "every-digit": check_houses(layout.dodecagons, digits, dark),
        "touching": touching(tiling, dark),
        "star-repeat": repeated,
        "wrong-sum": missed,
    }
