"""How many Dark cells, lines and digits an answer has, as far as anyone can tell from the drawing."""

from collections.abc import Callable

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import DARK, UNDECIDED
from stonefall.puzzle.yardstick import FirmMarks

_SMALLEST_GENERATED = 37
"""Cells. On a setter's smaller board the share varies more, so a right answer could pass for scribbling."""


def exactly(count: int) -> FirmMarks:
    return count, count


def one_for_each_open_cell(drawing: Drawing) -> FirmMarks:
    """A closed loop has as many lines as cells, so this holds whatever its length."""
    return exactly(drawing.given[: len(drawing.cells)].count(UNDECIDED))


def dark_share(least: float, most: float) -> Callable[[Drawing], FirmMarks]:
    """For a genre whose rules leave the count open. The shares are of all cells, as in generated charts."""

    def likely(drawing: Drawing) -> FirmMarks:
        cells, given = len(drawing.cells), drawing.given.count(DARK)
        fewest = min(round(least * cells) - given, drawing.given.count(UNDECIDED))
        return fewest, round(most * cells) - given + max(0, _SMALLEST_GENERATED - cells) // 3

    return likely
