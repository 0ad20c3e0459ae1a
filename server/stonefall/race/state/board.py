"""One racer's marks and undo history. The history is here so that it survives a reload, and tabs share it."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import UNDECIDED, Changes, Marks
from stonefall.puzzle.progress import CellNeeds
from stonefall.puzzle.yardstick import Yardstick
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
        depth = self.depth + (self.depth < HISTORY_DEPTH)
        if len(self.recent) < _RECENT:
            return _Stack(self.older, self.recent + (item,), depth)  # noqa: RUF005 - unpacking makes a list first
        return _Stack(self.items(), (item,), depth)

    def popped(self) -> "_Stack":
        if self.recent:
            return _Stack(self.older, self.recent[:-1], self.depth - 1)
        return _Stack(self.older[:-_RECENT], self.older[-_RECENT:-1], self.depth - 1)

    def items(self) -> tuple[Packed, ...]:
        return (self.older + self.recent)[-self.depth :] if self.depth else ()

    def without(self, slots: Container[int]) -> "_Stack":
        """Keeps only the latest items, which bounds the work."""
        rest = (tuple(change for change in item if change[0] not in slots) for item in self.latest())
        items = tuple(packed(item) for item in rest if item)
        return _Stack(items, (), len(items))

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
    undo: _Stack
    redo: _Stack
    decided: int
    """Cells. Each stroke adjusts it, so that none has to look over the whole board."""
    needs: CellNeeds
    reading: int
    """Of the yardstick. Strokes adjust it too."""
    yardstick: Yardstick

    @classmethod
    def blank(cls, chart: Chart, drawing: Drawing) -> "Board":
        needs, yardstick = CellNeeds.of(drawing), genre_named(chart.genre).yardstick(chart)
        given = drawing.given
        return cls(given, _EMPTY, _EMPTY, needs.count_decided(given), needs, yardstick.start, yardstick)

    def showing(self, marks: Marks) -> "Board":
        """Another board of the same chart, with no history."""
        # One that an earlier release stored has no slots for notes on edges.
        marks += (UNDECIDED,) * (len(self.marks) - len(marks))
        decided, reading = self.needs.count_decided(marks), self.yardstick.read(marks)
        return Board(marks, _EMPTY, _EMPTY, decided, self.needs, reading, self.yardstick)

    def following(self, teammates: "Board", overwritten: Container[int]) -> "Board":
        """With a teammate's marks. Undo and redo no longer reach the slots that those have overwritten."""
        undo, redo = (
            stack.without(overwritten) if overwritten else stack for stack in (self.undo, self.redo)
        )
        return replace(teammates, undo=undo, redo=redo)

    def state(self) -> BoardState:
        return BoardState(self.marks, self.undo.latest(), self.redo.latest())

    def effect(self, action: Action, wanted: Changes) -> Changes:
        """The slots that a stroke really changes."""
        if action == "mark":
            marks = self.marks
            for slot, value in wanted:
                if marks[slot] == value:
                    return tuple(change for change in wanted if marks[change[0]] != change[1])
            return wanted
        return (self.undo if action == "undo" else self.redo).top()

    def after(self, action: Action, effect: Changes) -> "Board":
        if not effect:
            return self
        changed, overwritten = list(self.marks), []
        for slot, value in effect:
            overwritten.append((slot, changed[slot]))
            changed[slot] = value
        marks, inverse = tuple(changed), packed(tuple(overwritten))
        if action == "undo":
            undo, redo = self.undo.popped(), self.redo.pushed(inverse)
        else:
            undo, redo = self.undo.pushed(inverse), self.redo.popped() if action == "redo" else _EMPTY
        decided = self.decided + self.needs.gain(self.marks, marks, effect)
        reading = self.yardstick.after(self.reading, self.marks, effect)
        return Board(marks, undo, redo, decided, self.needs, reading, self.yardstick)
