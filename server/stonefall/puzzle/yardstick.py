"""How far along a board is, from 0 to 1, for anyone to see. It knows only what a racer is shown of the chart.

Only *firm* marks count: Dark cells, lines and digits. Every solver has to make those, whereas many keep
White cells, crosses and pencil marks in their heads.
"""

from msgspec import Struct

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import UNDECIDED, WHITE, Marks

NEARLY = 0.95
"""The most for a board that is not solved."""
_FAILED = 0.75
"""What is left of the progress of a board that is full, and so known to be wrong."""

FirmMarks = tuple[int, int]
"""The least and the most that an answer is likely to add to the given ones."""


class Yardstick(Struct, frozen=True):
    cells: int
    slots: int
    given: int
    least: int
    most: int

    @classmethod
    def of(cls, drawing: Drawing, likely: FirmMarks) -> "Yardstick":
        given = count_firm(drawing.given[: drawing.answer_slots])
        return cls(len(drawing.cells), drawing.answer_slots, given, max(1, likely[0]), max(1, likely[1]))

    def measure(self, marks: Marks, decided: int) -> float:
        """Of a board that is not solved."""
        firm = count_firm(marks[: self.slots]) - self.given
        share = max(0, min(firm, self.least) - max(0, firm - self.most)) / self.least
        return round(share * NEARLY * (_FAILED if decided == self.cells else 1), 2)


def count_firm(marks: Marks) -> int:
    """A cross has the same value as White."""
    return len(marks) - marks.count(UNDECIDED) - marks.count(WHITE)
