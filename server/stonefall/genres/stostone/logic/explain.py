"""The steps, in words."""

from collections.abc import Iterator

from stonefall.genres.stostone.logic.masked import masked_chart
from stonefall.genres.stostone.logic.reasoner import deductions, grade_of
from stonefall.puzzle.bits import cells_of, mask_of
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import DARK, WHITE, Marks
from stonefall.puzzle.steps import Step

STEP_WORDS = {
    "room-count": ("Count the room", "The room's stone has to reach its size, and cannot pass it."),
    "walls": ("Walls", "A Dark cell makes its neighbour across a wall White."),
    "column-totals": ("Column totals", "Stones fall straight, so each column is exactly half Dark."),
    "room-shapes": ("Room shapes", "Try each way in which a stone of this size fits the room."),
    "connection": ("Connection", "The room's Dark cells have to join into one stone."),
    "halves": ("Count the halves", "Half the board is Dark, so the rooms with no number supply the rest."),
    "shadow": ("Shadows", "However this room's stone lies, it touches the same cells across a wall."),
    "floor": ("Reach the floor", "A column's lowest stone must land on the floor, so nothing may catch it."),
    "roof": ("No roof over a hollow", "A stone needs equally many White cells under it in each column."),
    "column-shares": ("Column shares", "Add up what each room must and can put into this column."),
    "what-if": ("What if", "Try the other mark here: within a few steps it breaks a rule."),
}


def grade(chart: Chart) -> str | None:
    return grade_of(masked_chart(chart))


def steps(chart: Chart, marks: Marks) -> Iterator[Step]:
    dark, white = (mask_of(cell for cell, mark in enumerate(marks) if mark == kind) for kind in (DARK, WHITE))
    for found in deductions(masked_chart(chart), "hard", dark, white):
        changes = [(cell, DARK) for cell in cells_of(found.dark)] + [
            (c, WHITE) for c in cells_of(found.white)
        ]
        yield Step(*STEP_WORDS[found.step], tuple(sorted(changes)), tuple(cells_of(found.because)))
