"""One racer's marks and undo history. The history is here so that it survives a reload, and tabs share it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from stonefall.puzzle.marks import Changes, Marks, with_changes
from stonefall.race.state.packing import Packed, packed, unpacked

Action = Literal["mark", "undo", "redo"]

HISTORY_DEPTH = 500
_RECENT = 16
_CHANGES_SENT = 10_000


@dataclass(frozen=True, slots=True)
class BoardState:
    marks: Marks
    undo: tuple[Changes, ...]
    """The last item takes back the last stroke."""
    redo: tuple[Changes, ...]


class _Stack(Struct, frozen=True):
    """In two parts, so that a stroke copies only the short one, however long the history is."""

    older: tuple[Packed, ...] = ()
    recent: tuple[Packed, ...] = ()
    depth: int = 0
    """How many of the items, from the top, are still within the history's depth."""

    def top(self) -> Changes:
        return unpacked((self.recent or self.older)[-1]) if self.depth else ()

    def pushed(self, item: Packed) -> "_Stack":
        depth = min(self.depth + 1, HISTORY_DEPTH)
        if len(self.recent) < _RECENT:
            return _Stack(self.older, (*self.recent, item), depth)
        return _Stack(self.items(), (item,), depth)

    def popped(self) -> "_Stack":
        if self.recent:
            return _Stack(self.older, self.recent[:-1], self.depth - 1)
        return _Stack(self.older[:-_RECENT], self.older[-_RECENT:-1], self.depth - 1)

    def items(self) -> tuple[Packed, ...]:
        return (self.older + self.recent)[-self.depth :] if self.depth else ()

    def latest(self) -> tuple[Changes, ...]:
        """As many items from the top as a message has room for."""
        found: list[Changes] = []
        room_left = _CHANGES_SENT
        for item in map(unpacked, reversed(self.items())):
            room_left -= len(item)
            if found and room_left < 0:
                break
            found.append(item)
        return tuple(reversed(found))


_EMPTY = _Stack()


class Board(Struct, frozen=True):
    marks: Marks
    undo: _Stack = _EMPTY
    redo: _Stack = _EMPTY

    def state(self) -> BoardState:
        return BoardState(self.marks, self.undo.latest(), self.redo.latest())

    def effect(self, action: Action, wanted: Changes) -> Changes:
        """The slots that a stroke really changes."""
        if action == "mark":
            return tuple((slot, value) for slot, value in wanted if self.marks[slot] != value)
        return (self.undo if action == "undo" else self.redo).top()

    def after(self, action: Action, effect: Changes) -> "Board":
        if not effect:
            return self
        marks = with_changes(self.marks, effect)
        inverse = packed(tuple((slot, self.marks[slot]) for slot, _ in effect))
        if action == "undo":
            return Board(marks, self.undo.popped(), self.redo.pushed(inverse))
        return Board(marks, self.undo.pushed(inverse), self.redo.popped() if action == "redo" else _EMPTY)
