"""What a hand must do to make a stroke in the browser's editor, and the least time that it takes. Pure.

A gesture is a tap, a drag with one value, one digit, or Fill rest. The editor sends each as one stroke.
"""

from collections.abc import Collection
from math import dist, log2
from typing import NamedTuple

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.groups import adjacency, groups
from stonefall.puzzle.marks import DIGIT_BASE, UNDECIDED, Changes, Marks
from stonefall.puzzle.tiling import Tiling

# Fitts's law, with figures well under a person's: 90 ms to tap the next cell, and 170 to tap one 7 away.
_TAP_MS = 50
_AIM_MS = 40
_DRAG_MS_A_SLOT = 25
_MOST_CLUES_CROSSED = 2
_MOST_WAYS_MEASURED = 400


class Effort(NamedTuple):
    gestures: int
    mixed: bool
    """Whether it has several values, or several digits, which no gesture can have by any route."""
    ms: float


class Hand:
    """Makes strokes one after another, and remembers where it was."""

    def __init__(self, drawing: Drawing, tiling: Tiling) -> None:
        self._drawing, self._tiling = drawing, tiling
        self._cells = len(drawing.cells)
        self._unmarkable = {*drawing.unshaded, *(cell for cell in range(self._cells) if drawing.given[cell])}
        self._at: Collection[int] = ()

    def make(self, changes: Changes, before: Marks, after: Marks) -> Effort:
        if self._is_fill(changes, before, after):
            # It takes no time, since the page fills the rest of a right board by itself.
            return Effort(1, False, 0)
        # Erasing takes a cell's lines with it, and each digit is a gesture of its own.
        tools: dict[tuple[int, int], list[int]] = {}
        for slot, value in changes:
            if slot < self._drawing.answer_slots:
                kind = slot if value > DIGIT_BASE else value != UNDECIDED and slot >= self._cells
                tools.setdefault((value, kind), []).append(slot)
        gestures = sum(self._drags(slots, value, after) for (value, _), slots in tools.items())
        # A drag that erases passes fewer cells than it clears slots.
        dragged = sum(len(slots) - 1 for (value, _), slots in tools.items() if value != UNDECIDED)
        cells = {cell for slots in tools.values() for slot in slots for cell in self._cells_of(slot)}
        ms = gestures * _TAP_MS + _AIM_MS * log2(1 + self._move_to(cells)) + _DRAG_MS_A_SLOT * dragged
        return Effort(gestures, len(tools) > 1, ms)

    def _is_fill(self, changes: Changes, before: Marks, after: Marks) -> bool:
        drawing = self._drawing
        if any(slot >= self._cells or before[slot] or value != drawing.fill for slot, value in changes):
            return False
        passed_over = {*drawing.unshaded, *(cell for link in drawing.line_ends(after) for cell in link)}
        return all(after[cell] or cell in passed_over for cell in range(self._cells))

    def _drags(self, slots: list[int], value: int, after: Marks) -> int:
        """A drag may go on over what has its value already, and over a clue or two."""
        if len(slots) == 1:
            return 1
        cells = {cell for slot in slots for cell in self._cells_of(slot)}

        def count(patches: list[tuple[int, ...]]) -> int:
            return sum(not cells.isdisjoint(patch) for patch in patches)

        if value != UNDECIDED and slots[0] >= self._cells:
            marks = zip(self._drawing.links, after[self._cells :], strict=False)
            links = [link for link, mark in marks if mark == value]
            return count(groups(range(self._cells), adjacency(self._cells, links)))
        alike = cells | {cell for cell in range(self._cells) if after[cell] == value}
        apart = count(groups(alike, self._tiling.neighbours))
        joined = count(groups(alike | self._unmarkable, self._tiling.neighbours))
        return max(joined, apart - _MOST_CLUES_CROSSED)

    def _cells_of(self, slot: int) -> tuple[int, ...]:
        return (slot,) if slot < self._cells else self._drawing.links[slot - self._cells]

    def _move_to(self, cells: Collection[int]) -> float:
        """Gives the shortest way from the last stroke, in widths of a cell, and at least one."""
        centres, last, self._at = self._tiling.centres, self._at, cells
        if len(last) * len(cells) > _MOST_WAYS_MEASURED:
            return 1
        return max(1, min((dist(centres[a], centres[b]) for a in last for b in cells), default=1))
