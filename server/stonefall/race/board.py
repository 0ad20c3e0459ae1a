"""One racer's marks, with their undo history."""

from dataclasses import dataclass
from typing import Literal

from stonefall.puzzle.marks import Changes, Marks, with_changes

Action = Literal["mark", "undo", "redo"]

HISTORY_DEPTH = 500


@dataclass(frozen=True, slots=True)
class Board:
    marks: Marks
    undo: tuple[Changes, ...] = ()
    """The last item takes back the last stroke."""
    redo: tuple[Changes, ...] = ()

    def effect(self, action: Action, wanted: Changes) -> Changes:
        """The slots that a stroke really changes."""
        if action == "mark":
            return tuple((slot, value) for slot, value in wanted if self.marks[slot] != value)
        stack = self.undo if action == "undo" else self.redo
        return stack[-1] if stack else ()

    def after(self, action: Action, effect: Changes) -> "Board":
        if not effect:
            return self
        marks = with_changes(self.marks, effect)
        inverse = tuple((slot, self.marks[slot]) for slot, _ in effect)
        if action == "undo":
            return Board(marks, self.undo[:-1], (*self.redo, inverse))
        redo = self.redo[:-1] if action == "redo" else ()
        return Board(marks, (*self.undo[1 - HISTORY_DEPTH :], inverse), redo)
