"""How a Sto-stone chart looks."""

from stonefall.genres.stostone.board import dimensions, tiling
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing, Glyph, shading_drawing


def draw(chart: Chart) -> Drawing:
    width, height = dimensions(chart.size)
    grid = tiling(chart.size)
    numbers = tuple(
        Glyph("number", str(clue.values[0]) if clue.values else "?", grid.centres[clue.at], clue.at)
        for clue in chart.clues
    )
    halfway = ((0, height / 2), (width, height / 2))
    return shading_drawing(chart, grid, numbers, guides=(halfway,), can_drop=True)
