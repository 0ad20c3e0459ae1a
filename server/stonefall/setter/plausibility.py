"""Whether a person could have made a solve. Holding an honest solver is the worse error. Pure, and slow."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import mean
from typing import Literal

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.groups import groups
from stonefall.puzzle.marks import CROSS, UNDECIDED, WHITE, Changes, Marks, with_changes
from stonefall.puzzle.reasoning.reasoner import links_of
from stonefall.setter.par import par_ms

Doubt = Literal["pasted", "reading-order", "out-of-order", "too-fast"]
Strokes = Sequence[tuple[int, Changes]]
"""Each has its ms from the start."""

FASTEST_SHARE_OF_PAR = 1 / 25
MOST_OF_THE_ANSWER = 0.6
MACHINE_STROKE_MS = 80
_SLOWEST_PAR_MS_A_CELL = 25_000
_FEWEST_STROKES = 6
_IN_READING_ORDER = 0.9
_PATCHES_OF_A_PASTE = 3
_SAMPLES = 12
_MOST_SKIPPED = 0.25
_EMPTY = (UNDECIDED, WHITE, CROSS)


def doubts_about(chart: Chart, strokes: Strokes, time_ms: int) -> Iterator[Doubt]:
    """Of a finished solve. Those that are quick to find come first."""
    run = _Run(chart, strokes)
    if any(map(run.is_paste, range(len(strokes)))):
        yield "pasted"
    # Strokes that waited for a lost connection also arrive all at once, so speed alone proves nothing.
    if len(run.finds) >= _FEWEST_STROKES and run.has_burst():
        if run.is_in_reading_order():
            yield "reading-order"
        elif run.share_skipped() > _MOST_SKIPPED:
            yield "out-of-order"
    could_be = time_ms < FASTEST_SHARE_OF_PAR * _SLOWEST_PAR_MS_A_CELL * run.cells
    if could_be and chart.answer and time_ms < FASTEST_SHARE_OF_PAR * par_ms(chart):
        yield "too-fast"


class _Run:
    """A solve, measured against the board that it ended with."""

    def __init__(self, chart: Chart, strokes: Strokes) -> None:
        self._chart, self._strokes, self._genre = chart, strokes, genre_named(chart.genre)
        drawing = self._genre.draw(chart)
        self.cells, self._given = len(drawing.cells), drawing.given
        self._end = with_changes(self._given, tuple(change for _, each in strokes for change in each))
        open_slots = [slot for slot in range(drawing.answer_slots) if self._given[slot] == UNDECIDED]
        self._full = frozenset(slot for slot in open_slots if self._end[slot] not in _EMPTY)
        """Those that end with a Dark mark, a digit or a line."""
        self._empty = frozenset(open_slots) - self._full
        self.known = [0.0]
        """Before each stroke and after the last: the most of the answer that the board has yet shown."""
        self.finds: dict[int, int] = {}
        """By stroke, the first of the full slots that it got right for the first time."""
        self._follow()

    def _follow(self) -> None:
        """Someone may find the full slots or the empty ones. Wrong marks cancel right: filling is 0."""
        marks, found, by_full, by_empty = list(self._given), set[int](), 0.0, 0.0
        for index, (_, changes) in enumerate(self._strokes):
            for slot, value in changes:
                (old_full, old_empty), (full, empty) = (self._worth(slot, v) for v in (marks[slot], value))
                by_full, by_empty, marks[slot] = (
                    by_full + full - old_full,
                    by_empty + empty - old_empty,
                    value,
                )
                if full > 0 and slot not in found:
                    found.add(slot)
                    self.finds.setdefault(index, slot)
            self.known.append(max(self.known[-1], by_full, by_empty))

    def _worth(self, slot: int, value: int) -> tuple[float, float]:
        if value == UNDECIDED or not (slot in self._full or slot in self._empty):
            return 0, 0
        share = 1 / len(self._full if slot in self._full else self._empty)
        if value in _EMPTY:
            return 0, share if slot in self._empty else -share
        return share if value == self._end[slot] else -share, 0

    def is_paste(self, index: int) -> bool:
        """A hand can give most of an answer in one drag, such as a loop, but with one value and no gaps."""
        if self.known[index + 1] - self.known[index] < MOST_OF_THE_ANSWER:
            return False
        changes = self._strokes[index][1]
        if len({value for _, value in changes} - {UNDECIDED}) > 1:
            return True
        marked = {cell for cell, mark in enumerate(self._marks_before(index + 1)[: self.cells]) if mark}
        patches = groups(marked, self._genre.tiling(self._chart.size).neighbours)
        return sum(not dict(changes).keys().isdisjoint(patch) for patch in patches) >= _PATCHES_OF_A_PASTE

    def has_burst(self) -> bool:
        """Whether most of the answer came in strokes that were too close together for a hand."""
        last = 0
        for first, (began, _) in enumerate(self._strokes):
            while last < len(self._strokes) and self.known[last + 1] - self.known[first] < MOST_OF_THE_ANSWER:
                last += 1
            if first < last < len(self._strokes) and self._strokes[last][0] - began < MACHINE_STROKE_MS * (
                last - first
            ):
                return True
        return False

    def is_in_reading_order(self) -> bool:
        forwards = mean(earlier < later for earlier, later in pairwise(self.finds.values()))
        return max(forwards, 1 - forwards) >= _IN_READING_ORDER

    def share_skipped(self) -> float:
        """Of the marks still to be found, the share that could be deduced sooner than the one made next.

        It is about 0 for someone who reasons, by whatever route, and up to a half for a random order.
        """
        early = list(self.finds.items())[: len(self.finds) // 2 + 1]
        shares = []
        for index, slot in islice(early, 0, None, 1 + len(early) // _SAMPLES):
            marks = self._marks_before(index)
            right = tuple(
                mark if self._is_right(at, mark) else self._given[at] for at, mark in enumerate(marks)
            )
            left = {at for at in self._full if right[at] != self._end[at]}
            shares.append(len(left & self._deduced_before(right, slot)) / len(left))
        return mean(shares)

    def _is_right(self, slot: int, mark: int) -> bool:
        return mark == self._end[slot] if slot in self._full else slot in self._empty and mark in _EMPTY

    def _deduced_before(self, marks: Marks, slot: int) -> set[int]:
        """The slots that fall before this one, when each wave takes every step that is open."""
        reasoner, _ = self._genre.start(self._chart)
        state, sooner = reasoner.tidy((0, 0), reasoner.atoms.read(marks)), set[int]()
        while links := list(links_of((*reasoner.easy, *reasoner.medium), state)):
            for _, found in links:
                state = reasoner.tidy(state, (found.on, found.off))
            changes = dict(reasoner.atoms.changes(*state))
            if changes.get(slot) == self._end[slot]:
                break
            sooner |= {at for at, value in changes.items() if value == self._end[at]}
        return sooner

    def _marks_before(self, index: int) -> Marks:
        return with_changes(
            self._given, tuple(change for _, each in self._strokes[:index] for change in each)
        )
