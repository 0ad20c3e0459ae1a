"""How a computer opponent works through a chart, and when it makes each move. Pure, seeded, and slow."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, LINE, UNDECIDED, WHITE, Changes
from stonefall.puzzle.steps import Step
from stonefall.setter.par import FIRST_LOOK_S, par_ms, whole_path

Moves = tuple[tuple[int, Changes], ...]
"""Each has its ms from the start. One with no changes is a drop."""

PACES = {1: 4.0, 2: 2.6, 3: 1.7, 4: 1.1, 5: 0.7}
"""By level, the usual time as a multiple of par, before mistakes and drops."""
_MISTAKES = {1: 1.5, 2: 0.8, 3: 0.3, 4: 0.0, 5: 0.0}
"""By level, how many there are in a usual solve."""
_DROPS = 1.5
_FORM_SPREAD, _STEP_SPREAD = 0.1, 0.4
_BURST_CHANCE, _BURST_SHARE = 0.55, 0.25
_SWAP_CHANCE = 0.35
_MOST_STEPS_UNNOTICED = 4
_STROKE_S, _SHORTEST_S = 0.3, 0.12
_NOTICE_S, _DROP_S = 3.0, 1.0


def plans(chart: Chart, levels: Sequence[int], seed: str) -> tuple[Moves, ...]:
    """One for each level. The chart must have its answer."""
    drawing, path = genre_named(chart.genre).draw(chart), list(whole_path(chart))
    return tuple(
        tuple(_Solver(drawing, level, Random(f"{seed}:{place}")).moves(path))
        for place, level in enumerate(levels)
    )


def levels_near(solves: Sequence[tuple[Chart, int]]) -> tuple[int, int]:
    """The two levels on either side of the pace of these solves, each a chart and its time in ms."""
    pace = median(time_ms / par_ms(chart) for chart, time_ms in solves)
    slower = max((level for level in list(PACES)[:-1] if PACES[level] >= pace), default=1)
    return slower, slower + 1


class _Solver:
    def __init__(self, drawing: Drawing, level: int, random: Random) -> None:
        self._drawing, self._level, self._random = drawing, level, random
        self._pace = PACES[level] * random.lognormvariate(0, _FORM_SPREAD)
        self._seconds = FIRST_LOOK_S * self._pace
        self._saved_s = 0.0

    def moves(self, path: Sequence[Step]) -> Iterator[tuple[int, Changes]]:
        random, steps = self._random, self._in_own_order(path)
        marked: set[int] = set()
        wrong: tuple[int, int] | None = None  # The slot, and the step before which it is noticed.
        for place, step in enumerate(steps):
            if wrong and wrong[1] == place:
                yield self._after(_NOTICE_S * self._pace, ((wrong[0], UNDECIDED),))
                wrong = None
            yield from self._take(step)
            marked.update(slot for slot, _ in step.changes)
            ahead = steps[place + 1 : place + 1 + _MOST_STEPS_UNNOTICED]
            if ahead and not wrong and random.random() < _MISTAKES[self._level] / len(steps):
                slot, right = random.choice(random.choice(ahead).changes)
                if slot not in marked and (value := self._instead_of(slot, right)):
                    due = next(n for n, later in enumerate(ahead) if slot in dict(later.changes))
                    wrong = slot, place + 1 + due
                    yield self._after(self._pace, ((slot, value),))
            # Early on there is too little to fall.
            may_drop = self._drawing.can_drop and ahead and 2 * place >= len(steps)
            if may_drop and random.random() < 2 * _DROPS / len(steps):
                yield self._after(_DROP_S * self._pace, ())
                self._seconds += _DROP_S

    def _in_own_order(self, path: Sequence[Step]) -> list[Step]:
        """Of two easy steps about different cells, either may catch the eye first."""
        steps = [step for step in path if step.changes]
        for place in range(len(steps) - 1):
            first, second = steps[place : place + 2]
            touched = {slot for slot, _ in first.changes}
            apart = touched.isdisjoint((*second.focus, *dict(second.changes)))
            if apart and first.grade == second.grade == "easy" and self._random.random() < _SWAP_CHANCE:
                steps[place : place + 2] = second, first
        return steps

    def _take(self, step: Step) -> Iterator[tuple[int, Changes]]:
        """An easy step may be seen along with the last. The time that saves goes into the next pause."""
        random, strokes = self._random, list(self._strokes(step.changes))
        stroke_s = _STROKE_S * self._pace**0.5
        thought_s = max(0, step.cost * self._pace - stroke_s * len(strokes))
        thought_s *= random.lognormvariate(-(_STEP_SPREAD**2) / 2, _STEP_SPREAD)
        if step.grade == "easy" and random.random() < _BURST_CHANCE:
            self._saved_s += thought_s * (1 - _BURST_SHARE)
            self._seconds += thought_s * _BURST_SHARE
        else:
            self._seconds += thought_s + self._saved_s
            self._saved_s = 0
        for changes in strokes:
            yield self._after(stroke_s * random.uniform(0.6, 1.4), changes)

    def _strokes(self, changes: Changes) -> Iterator[Changes]:
        """As a hand makes them: one value at a time, digits singly, and the rest in short drags."""
        values = sorted({value for _, value in changes})
        self._random.shuffle(values)
        for value in values:
            left = sorted((c for c in changes if c[1] == value), reverse=self._random.random() < 0.5)
            while left:
                length = 1 if value > DIGIT_BASE else self._random.randint(1, 3)
                yield tuple(left[:length])
                del left[:length]

    def _instead_of(self, slot: int, right: int) -> int | None:
        """A wrong mark that the slot can take, if there is one."""
        drawing = self._drawing
        if slot >= len(drawing.cells):
            return LINE if right == CROSS else CROSS
        if right > DIGIT_BASE:
            others = [value for value in (right - 1, right + 1) if DIGIT_BASE < value <= drawing.slots[slot]]
            return self._random.choice(others) if others else None
        shades = any(tool.kind == "shade" and tool.value == DARK for tool in drawing.tools)
        return (WHITE if right == DARK else DARK) if shades else None

    def _after(self, seconds: float, changes: Changes) -> tuple[int, Changes]:
        self._seconds += max(seconds, _SHORTEST_S)
        return round(1000 * self._seconds), changes
