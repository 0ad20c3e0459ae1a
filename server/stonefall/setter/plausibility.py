"""Whether a person could have made a solve. Holding an honest solver is the worse error. Pure, and slow.

A stroke is stamped when it arrives, which after a lost connection is long after it was made. So the times
say only that each stroke was made by then. Strokes that came too close together for a hand were either kept
waiting or made by a script, and their order tells which.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from statistics import fmean
from typing import Literal, NamedTuple

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import CROSS, UNDECIDED, WHITE, Changes, Marks, with_changes
from stonefall.puzzle.reasoning.reasoner import Reasoner, links_of
from stonefall.puzzle.reasoning.rule import State
from stonefall.setter.hand import Effort, Hand

Doubt = Literal["pasted", "reading-order", "out-of-order", "too-fast"]
Strokes = Sequence[tuple[int, Changes]]
"""Each has its ms from the start."""

_FASTEST_SHARE_OF_PAR = 1 / 25
"""Low, since a lucky guess can save most of a hard chart's par."""
_FASTEST_SPRINT_SHARE_OF_PAR = 1 / 15
_SPRINT_MS = 10_000
_FASTEST_COPY_SHARE_OF_PAR = 1 / 10
"""For working the answer out first. Entering it takes its own time."""
_SLOWEST_PAR_MS_A_CELL = 25_000
_MOST_OF_THE_ANSWER = 0.6
_HALF_OF_THE_ANSWER = 0.5
_MUCH_OF_THE_ANSWER = 0.3
_FORESEEN_IN_A_PASTE = 0.4
_FEWEST_IN_A_RUSH = 6
_FEWEST_IN_ORDER = 8
_IN_READING_ORDER = 0.97
"""High, since on some charts the deductions themselves run down the board."""
_GESTURES_OF_A_PASTE = 3
_SAMPLES = 40
_WAVES_KEPT = 1024
_MOST_FOR_ONE_SKIP = 0.4
_SKIPPED_BY_HABIT = 0.03
_SKIPPED_FROM_MEMORY = 0.1
"""The same allowance for each stroke, for someone who leaves the empty slots unmarked."""
_FEWEST_EMPTY_STROKES = 0.2
_SKIPPED_BY_CHANCE = 1.3
_EMPTY = (UNDECIDED, WHITE, CROSS)


class Doubts(NamedTuple):
    """Each is looked for only when it is asked for. One may come twice."""

    plain: Iterator[Doubt]
    """Those that need no reasoning about the chart, and so are quick to find."""
    reasoned: Iterator[Doubt]


def doubts_about(chart: Chart, strokes: Strokes, time_ms: int, par_of: Callable[[Chart], int]) -> Doubts:
    """Of a finished solve. Only a quick one needs the chart's par."""
    run = _Run(chart, strokes, time_ms)
    return Doubts(run.plain_doubts(), run.reasoned_doubts(par_of))


class _Advance(NamedTuple):
    """A stroke that brought the board nearer to the answer than it had ever been.

    No other stroke is judged. So padding hides nothing, and an undo, a redo or a discarded trial, which
    only return to an earlier board, may have any shape and speed.
    """

    ms: int
    before: Marks
    effort: Effort
    gain: float
    """The share of the answer that it added."""
    right: frozenset[int]
    """The slots that it gave their last values."""
    finds: frozenset[int]
    """Those of them that are full."""


class _Run:
    """A solve, measured against the board that it ended with."""

    def __init__(self, chart: Chart, strokes: Strokes, time_ms: int) -> None:
        self._chart, self._genre, self._time_ms = chart, genre_named(chart.genre), time_ms
        drawing = self._genre.draw(chart)
        self._cells, self._given = len(drawing.cells), drawing.given
        self._end = with_changes(self._given, tuple(change for _, each in strokes for change in each))
        open_slots = [slot for slot in range(drawing.answer_slots) if self._given[slot] == UNDECIDED]
        self._full = frozenset(slot for slot in open_slots if self._end[slot] not in _EMPTY)
        """Those that end with a Dark mark, a digit or a line."""
        self._empty = frozenset(open_slots) - self._full
        self._advances = list(self._follow(strokes, Hand(drawing, self._genre.tiling(chart.size))))
        self._finders = [advance for advance in self._advances if advance.finds]

    def plain_doubts(self) -> Iterator[Doubt]:
        if self.is_pasted():
            yield "pasted"
        if self.is_unexplained and self.is_in_reading_order():
            yield "reading-order"
        if self.outruns_a_hand():
            yield "too-fast"

    def reasoned_doubts(self, par_of: Callable[[Chart], int]) -> Iterator[Doubt]:
        if self.is_pasted_in_pieces():
            yield "pasted"
        if self.is_unexplained and not self.is_in_reading_order() and self.skips_deductions:
            yield "out-of-order"
        if self.outruns_thought(par_of):
            yield "too-fast"

    def _follow(self, strokes: Strokes, hand: Hand) -> Iterator[_Advance]:
        """Someone may find the full slots or the empty ones. Wrong marks cancel right: filling is 0."""
        marks, by_full, by_empty, best_full, best_empty, known = list(self._given), 0, 0, 0, 0, 0.0
        for ms, changes in strokes:
            overwritten = tuple((slot, marks[slot]) for slot, _ in changes)
            for slot, value in changes:
                (old_full, old_empty), (full, empty) = (self._worth(slot, v) for v in (marks[slot], value))
                by_full, by_empty = by_full + full - old_full, by_empty + empty - old_empty
                marks[slot] = value
            if by_full <= best_full and by_empty <= best_empty:
                continue
            best_full, best_empty = max(best_full, by_full), max(best_empty, by_empty)
            share = max(best_full, best_empty) / self._whole
            after = tuple(marks)
            before = with_changes(after, overwritten)
            right = frozenset(slot for slot, value in changes if value and value == self._end[slot])
            yield _Advance(
                ms, before, hand.make(changes, before, after), share - known, right, right & self._full
            )
            known = share

    @cached_property
    def _whole(self) -> int:
        """What all the full slots are worth, and all the empty ones too. Whole numbers add up exactly."""
        return max(1, len(self._full)) * max(1, len(self._empty))

    def _worth(self, slot: int, value: int) -> tuple[int, int]:
        if value == UNDECIDED or not (slot in self._full or slot in self._empty):
            return 0, 0
        share = self._whole // len(self._full if slot in self._full else self._empty)
        if value in _EMPTY:
            return 0, share if slot in self._empty else -share
        return share if value == self._end[slot] else -share, 0

    def is_pasted(self) -> bool:
        """Whether much of the answer came in strokes that the editor does not make."""
        mixed = [advance for advance in self._advances if advance.effort.mixed]
        scattered = [a for a in self._advances if a.effort.mixed or a.effort.gestures >= _GESTURES_OF_A_PASTE]
        return _gain_of(mixed) >= _MUCH_OF_THE_ANSWER or _gain_of(scattered) >= _HALF_OF_THE_ANSWER

    def outruns_a_hand(self) -> bool:
        """Whether most of the answer was there before a hand that never paused could have marked it."""
        advances = self._advances
        spent, known = accumulate(a.effort.ms for a in advances), accumulate(a.gain for a in advances)
        return any(
            advance.ms < spent_ms and share >= _MOST_OF_THE_ANSWER
            for advance, spent_ms, share in zip(advances, spent, known, strict=True)
        )

    def outruns_thought(self, par_of: Callable[[Chart], int]) -> bool:
        thought_ms = self._time_ms - sum(advance.effort.ms for advance in self._advances)
        slowest_par = _SLOWEST_PAR_MS_A_CELL * self._cells
        if not self._chart.answer or thought_ms >= _FASTEST_COPY_SHARE_OF_PAR * slowest_par:
            return False
        par = par_of(self._chart)
        sprint_ms = min(_FASTEST_SPRINT_SHARE_OF_PAR * par, _SPRINT_MS)
        if self._time_ms < max(_FASTEST_SHARE_OF_PAR * par, sprint_ms):
            return True
        return thought_ms < _FASTEST_COPY_SHARE_OF_PAR * par and self.is_copied()

    @cached_property
    def is_unexplained(self) -> bool:
        """Whether most of the answer came in rushes, or in strokes of more than one gesture."""
        share = 0.0
        for rush in self._rushes():
            gain = _gain_of(rush)
            # An unsteady connection bunches a few strokes all the time.
            is_long = len(rush) >= _FEWEST_IN_A_RUSH and gain >= _MUCH_OF_THE_ANSWER
            if is_long or (len(rush) > 1 and gain >= _MOST_OF_THE_ANSWER):
                share += gain
            else:
                share += _gain_of(advance for advance in rush if advance.effort.gestures > 1)
        return share >= _MOST_OF_THE_ANSWER

    def _rushes(self) -> Iterator[list[_Advance]]:
        """Runs in which a hand must have made each stroke but the last before it arrived, to be in time."""
        rush: list[_Advance] = []
        latest_ms = float("inf")
        for advance in reversed(self._advances):
            if rush and advance.ms <= latest_ms:
                yield rush
                rush = []
            rush.append(advance)
            latest_ms = min(latest_ms, advance.ms) - advance.effort.ms
        yield rush

    def is_in_reading_order(self) -> bool:
        if len(self._finders) < _FEWEST_IN_ORDER:
            return False
        firsts = (min(advance.finds) for advance in self._finders)
        forwards = fmean(earlier < later for earlier, later in pairwise(firsts))
        return max(forwards, 1 - forwards) >= _IN_READING_ORDER

    def is_pasted_in_pieces(self) -> bool:
        """A stroke of several gestures passes if it is one step of deduction, as another client may send."""
        return self._are_foreseen([a for a in self._advances if a.effort.gestures > 1], _FORESEEN_IN_A_PASTE)

    def is_copied(self) -> bool:
        """Whether the answer was known before it was entered."""
        large = [advance for advance in self._advances if advance.gain >= _MUCH_OF_THE_ANSWER]
        return (
            self.is_in_reading_order()
            or self._are_foreseen(large, _MOST_OF_THE_ANSWER)
            or self.skips_deductions
        )

    def _are_foreseen(self, advances: Sequence[_Advance], share: float) -> bool:
        """Whether this share of the answer came in those of the strokes that are more than one step."""
        foreseen = (a for a in advances if not next(self._waves(a.before), frozenset()).issuperset(a.right))
        return _gain_of(advances) >= share and _gain_of(foreseen) >= share

    @cached_property
    def skips_deductions(self) -> bool:
        """Whether stroke after stroke passed over others that could have been deduced sooner.

        The share passed over is mostly 0 for someone who reasons, by whatever route, and a third in a random
        order. What a solver keeps in their head makes a few large shares, so each is capped.
        """
        turns = [index for index, advance in enumerate(self._advances) if advance.finds]
        early = self._advances[: turns[2 * len(turns) // 3]] if turns else []
        marks_empties = sum(not advance.finds for advance in early) >= _FEWEST_EMPTY_STROKES * len(early)
        excess, habit = 0.0, _SKIPPED_BY_HABIT if marks_empties else _SKIPPED_FROM_MEMORY
        for index in range(0, len(early), 1 + len(early) // _SAMPLES):
            made, *later = self._advances[index:]
            sooner: frozenset[int] = frozenset()
            for wave in self._waves(made.before):
                if wave.issuperset(made.finds or made.right):
                    break
                sooner = wave
            share = fmean(sooner.issuperset(advance.finds) for advance in later if advance.finds)
            excess += min(share, _MOST_FOR_ONE_SKIP) - habit
        return excess > _SKIPPED_BY_CHANCE

    def _waves(self, marks: Marks) -> Iterator[frozenset[int]]:
        """The slots that are known after each wave, which takes every step that is open."""
        reasoner = self._reasoner
        right = tuple(mark if self._is_right(at, mark) else self._given[at] for at, mark in enumerate(marks))
        state = reasoner.tidy((0, 0), reasoner.atoms.read(right))
        while wave := _wave_from(reasoner, state):
            state, known = wave
            yield frozenset(at for at, value in known if value == self._end[at])

    @cached_property
    def _reasoner(self) -> Reasoner:
        return self._genre.start(self._chart)[0]

    def _is_right(self, slot: int, mark: int) -> bool:
        return mark == self._end[slot] if slot in self._full else slot in self._empty and mark in _EMPTY


# Solvers of one chart pass through many of the same positions.
@lru_cache(maxsize=_WAVES_KEPT)
def _wave_from(reasoner: Reasoner, state: State) -> tuple[State, Changes] | None:
    """The position after every step that is open, and its marks. None if no step is."""
    links = list(links_of((*reasoner.easy, *reasoner.medium), state))
    for _, found in links:
        state = reasoner.tidy(state, (found.on, found.off))
    return (state, reasoner.atoms.changes(*state)) if links else None


def _gain_of(advances: Iterable[_Advance]) -> float:
    return round(sum(advance.gain for advance in advances), 6)
