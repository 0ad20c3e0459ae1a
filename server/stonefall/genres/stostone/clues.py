"""The only kind of clue."""

from stonefall.genres.stostone.board import NUMBER, layout_of
from stonefall.puzzle.chart import Chart, ChartError, Clue, ClueError
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.entry import ClueChoice, ClueEntry
from stonefall.puzzle.kinds import Kind, own_cell
from stonefall.puzzle.tiling import Tiling


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    return Glyph(NUMBER, str(clue.values[0]) if clue.values else "?", tiling.centres[clue.at], clue.at)


_ENTRY = ClueEntry("Number", "number", 1, choices=(ClueChoice("?", ()),))
KINDS = {NUMBER: Kind(None, _glyph, own_cell, lambda _, clue: len(clue.values) < 2, entry=_ENTRY)}


def validate(chart: Chart) -> None:
    layout = layout_of(chart)
    numbers: dict[int, Clue] = {}
    for clue in chart.clues:
        if clue.kind != NUMBER:
            raise ChartError(f"A Sto-stone clue has the kind {NUMBER!r}, and not {clue.kind!r}.")
        if len(clue.values) > 1:
            raise ChartError(f"The clue in cell {clue.at} has {len(clue.values)} values, and can have one.")
        if not 0 <= clue.at < len(layout.region_of):
            raise ChartError(f"A number is in cell {clue.at}, which a {chart.size} chart does not have.")
        index, place = layout.region_of[clue.at], layout.place(clue.at)
        if index in numbers:
            other = layout.place(numbers[index].at)
            raise ClueError(f"One room has two numbers, at {other} and at {place}.", numbers[index], clue)
        numbers[index] = clue
        area = len(layout.regions[index].cells)
        for number in clue.values:
            if number > area:
                raise ClueError(f"The number {number} at {place} is larger than its room of {area}.", clue)
            if number < 1:
                raise ClueError(f"The number at {place} is {number}, but every room needs a stone.", clue)
