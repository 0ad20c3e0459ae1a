"""Adds a round's reviews up, by the places on the chart at which their stalls were."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import Literal

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import EMPTY_MARKS, UNDECIDED, Marks, with_changes
from stonefall.puzzle.steps import Step
from stonefall.race.record.review import Review, Stall, TimedStroke, marks_at

HOTTEST = 5

Counted = Literal["people", "teams", "computers"]


@dataclass(frozen=True, slots=True)
class HotPlace:
    cells: tuple[int, ...]
    stalled: int
    """How many boards stalled here."""
    median_ms: int
    """Of each one's time here."""
    wrong: int
    """How many of them had a wrong mark here as they stalled."""
    step: Step | None
    """The one that decides these cells, on the chart's simplest way to its answer."""
    marks: Marks
    """The board from which that step is taken."""


@dataclass(frozen=True, slots=True)
class Heat:
    """Where a whole room stalled. It names nobody."""

    counted: Counted
    """Whose boards. Teams are counted if they shared boards, and computers only if no person raced."""
    boards: int
    stalled: tuple[int, ...]
    """By cell, how many boards stalled there."""
    mistakes: tuple[int, ...]
    """By cell, how many boards had their first wrong mark there."""
    hottest: tuple[HotPlace, ...]
    """By how many stalled, and then by how long."""


class _Places:
    """A place is a step of the path, by its number. Then comes one for each slot that no step decides."""

    def __init__(self, drawing: Drawing, path: Sequence[Step]) -> None:
        self._drawing, self._path = drawing, path
        self._of_slot = [len(path) + slot for slot in range(drawing.answer_slots)]
        # A cell may be found White before it gets its digit. The later step settles it.
        for place, step in enumerate(path):
            for slot, _ in step.changes:
                self._of_slot[slot] = place

    def of(self, stall: Stall, strokes: Sequence[TimedStroke]) -> int | None:
        """At a wrong mark if one stood. Otherwise where the racer went on, or else could have gone on."""
        if stall.wrong:
            return min(self._of_slot[slot] for slot in stall.wrong)
        before, after = (marks_at(self._drawing, strokes, ms) for ms in (stall.to_ms - 1, stall.to_ms))
        made = [place for s, place in enumerate(self._of_slot) if after[s] not in (UNDECIDED, before[s])]
        missing = (
            place
            for place, step in enumerate(self._path)
            if any(mark not in EMPTY_MARKS and after[slot] != mark for slot, mark in step.changes)
        )
        place = min(made) if made else next(missing, None)
        return place if place is None or place >= len(self._path) else self._hardest_before(place, after)

    def _hardest_before(self, last: int, marks: Marks) -> int:
        """Many keep White marks and crosses in their heads, so the hard part may have left no mark."""
        first = last
        while first and all(m in EMPTY_MARKS and not marks[s] for s, m in self._path[first - 1].changes):
            first -= 1
        return max(range(last, first - 1, -1), key=lambda place: self._path[place].cost)

    def step(self, place: int) -> Step | None:
        return self._path[place] if place < len(self._path) else None

    def cells(self, place: int) -> set[int]:
        step = self.step(place)
        return _cells_of(self._drawing, [s for s, _ in step.changes] if step else [place - len(self._path)])

    def marks_before(self, place: int) -> Marks:
        earlier = self._path[:place] if self.step(place) else ()
        return with_changes(self._drawing.given, tuple(change for s in earlier for change in s.changes))


def heat_of(
    drawing: Drawing,
    path: Sequence[Step],
    runs: Iterable[tuple[Review, Sequence[TimedStroke]]],
    counted: Counted,
) -> Heat:
    """`path` is as much as is known of the way from the givens to the answer."""
    places, boards = _Places(drawing, path), 0
    times: defaultdict[int, Counter[int]] = defaultdict(Counter)
    misled: defaultdict[int, set[int]] = defaultdict(set)
    stalled, mistakes = Counter[int](), Counter[int]()
    for boards, (review, strokes) in enumerate(runs, 1):
        cells: set[int] = set()
        for stall in review.stalls:
            if (place := places.of(stall, strokes)) is not None:
                times[place][boards] += stall.to_ms - stall.from_ms
                cells |= places.cells(place)
                if stall.wrong:
                    misled[place].add(boards)
        stalled.update(cells)
        if review.mistake:
            mistakes.update(_cells_of(drawing, (slot for slot, _ in review.mistake.changes)))
    hottest = sorted(times, key=lambda place: (-len(times[place]), -times[place].total(), place))
    return Heat(
        counted=counted,
        boards=boards,
        stalled=tuple(stalled[cell] for cell in range(len(drawing.cells))),
        mistakes=tuple(mistakes[cell] for cell in range(len(drawing.cells))),
        hottest=tuple(
            HotPlace(
                cells=tuple(sorted(places.cells(place))),
                stalled=len(times[place]),
                median_ms=median_low(times[place].values()),
                wrong=len(misled[place]),
                step=places.step(place),
                marks=places.marks_before(place),
            )
            for place in hottest[:HOTTEST]
        ),
    )


def _cells_of(drawing: Drawing, slots: Iterable[int]) -> set[int]:
    count = len(drawing.cells)
    return {cell for slot in slots for cell in ((slot,) if slot < count else drawing.links[slot - count])}
