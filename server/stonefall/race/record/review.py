"""Finds the stalls and the first wrong mark in one racer's moves."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise
from operator import itemgetter

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import UNDECIDED, Changes, Marks, agrees
from stonefall.puzzle.steps import Step
from stonefall.race.record.sealed import SealedRun
from stonefall.race.state.packing import unpacked
from stonefall.race.state.results import Result

SLIP_MS = 3000
"""A mark that is gone sooner is a slip of the hand, or a tap on the way to another mark."""
SHORTEST_STALL_MS = 5000
STALLS_SHOWN = 3

TimedStroke = tuple[int, Changes]


@dataclass(frozen=True, slots=True)
class Stall:
    """A stretch in which the board gained no right mark."""

    from_ms: int
    to_ms: int
    strokes: int
    """Those within it: pencil marks, wrong marks, and whatever was taken back."""
    wrong: tuple[int, ...]
    """The slots that were wrong as it began. No step is sought from such a board."""
    step: Step | None = None
    """The simplest that could be taken as it began, if one was found."""
    implied: Changes = ()
    """Easy White marks and crosses on which the step builds, for a racer who tends to leave those out."""


@dataclass(frozen=True, slots=True)
class Mistake:
    at_ms: int
    changes: Changes
    """The stroke's wrong marks."""
    mended_ms: int | None
    """When the last of them went, if ever."""
    cost_ms: int | None
    """The time that led to nothing new, from then until the board had recovered. Null if never mended."""


@dataclass(frozen=True, slots=True)
class Review:
    """Where one racer's time went."""

    end_ms: int
    marked: bool
    """The racer made some stroke."""
    stalls: tuple[Stall, ...]
    """The longest, in the order of time."""
    mistake: Mistake | None
    """The first."""
    mistakes: int | None
    """How many strokes made wrong marks. Null if the chart's answers are too many, or unknown."""
    start_ms: int = 0
    """When the racer got the chart, after others' head starts."""


def waited_ms(results: Sequence[Result], own: Result) -> int:
    """For others' head starts."""
    return 1000 * (max(result.head_start_s for result in results) - own.head_start_s)


def strokes_of(run: SealedRun) -> list[TimedStroke]:
    """Those of one millisecond are one, since a replay cannot stop between them."""
    moves = zip(accumulate(run.pauses_ms), map(unpacked, run.changes), strict=True)
    merged = (
        (ms, dict(change for _, changes in together for change in changes))
        for ms, together in groupby(moves, itemgetter(0))
    )
    return [(ms, tuple(changes.items())) for ms, changes in merged if changes]


def marks_at(drawing: Drawing, strokes: Sequence[TimedStroke], ms: int) -> Marks:
    marks = list(drawing.given)
    for _, changes in strokes[: bisect_right(strokes, ms, key=itemgetter(0))]:
        for slot, value in changes:
            marks[slot] = value
    return tuple(marks)


@dataclass(slots=True)
class _Effect:
    """What one stroke came to. Pencil marks and slips are left out."""

    ms: int
    advances: bool = False
    """It made a right mark."""
    discovers: bool = False
    """One that the board had never had."""
    gain: int = 0
    """In right marks. Taking them away counts against it."""
    wrong: list[tuple[int, int]] = field(default_factory=list)
    mended_ms: int | None = 0
    """When the last of its wrong marks went."""


def review(
    drawing: Drawing, strokes: Sequence[TimedStroke], end_ms: int, answers: Sequence[Marks], start_ms: int = 0
) -> Review:
    """Without steps. A mark is wrong if no answer has it. With no `answers`, every mark passes for right."""
    possible = [
        {mark for mark in range(highest + 1) if not answers or any(agrees(mark, a[slot]) for a in answers)}
        for slot, highest in enumerate(drawing.slots[: drawing.answer_slots])
    ]
    effects = _effects(strokes, possible)
    times = [ms for ms, _ in strokes]
    advances = [start_ms, *(effect.ms for effect in effects if effect.advances), end_ms]
    gaps = (gap for gap in pairwise(advances) if gap[1] - gap[0] >= SHORTEST_STALL_MS)
    stalls = []
    for start, end in sorted(sorted(gaps, key=lambda gap: gap[0] - gap[1])[:STALLS_SHOWN]):
        marks = marks_at(drawing, strokes, start)
        wrong = tuple(slot for slot, right in enumerate(possible) if marks[slot] not in right)
        within = bisect_left(times, end) - bisect_right(times, start)
        stalls.append(Stall(from_ms=start, to_ms=end, strokes=within, wrong=wrong))
    mistaken = [place for place, effect in enumerate(effects) if effect.wrong]
    return Review(
        end_ms=end_ms,
        marked=bool(strokes),
        stalls=tuple(stalls),
        mistake=_mistake(effects, mistaken[0], end_ms) if mistaken else None,
        mistakes=len(mistaken) if answers else None,
        start_ms=min(start_ms, end_ms),
    )


def _effects(strokes: Sequence[TimedStroke], possible: Sequence[set[int]]) -> list[_Effect]:
    """Of the strokes that do more than pencil."""
    effects = {ms: _Effect(ms) for ms, changes in strokes if min(changes)[0] < len(possible)}
    standing = [UNDECIDED] * len(possible)
    found: set[tuple[int, int]] = set()
    # What comes along with a wrong mark, as in a hopeful "fill the rest", has not been found out.
    guesses = {
        ms for ms, changes in strokes if any(s < len(possible) and m not in possible[s] for s, m in changes)
    }
    for slot, mark, made_ms, gone_ms in _lives(strokes, len(possible)):
        is_slip = gone_ms is not None and gone_ms - made_ms < SLIP_MS
        if is_slip and mark not in possible[slot]:
            continue
        effect, before, standing[slot] = effects[made_ms], standing[slot], mark
        is_right = mark != UNDECIDED and mark in possible[slot]
        effect.gain += is_right - (before != UNDECIDED and before in possible[slot])
        if is_right:
            if made_ms not in guesses and (slot, mark) not in found:
                effect.discovers = True
                found.add((slot, mark))
            effect.advances |= effect.discovers or not is_slip
        elif mark != UNDECIDED:
            effect.wrong.append((slot, mark))
            never = gone_ms is None or effect.mended_ms is None
            effect.mended_ms = None if never else max(gone_ms or 0, effect.mended_ms or 0)
    return list(effects.values())


def _lives(strokes: Sequence[TimedStroke], slots: int) -> Iterator[tuple[int, int, int, int | None]]:
    """Each slot's marks in turn: the slot, the mark, when it was made, and when it was replaced."""
    latest: dict[int, tuple[int, int]] = {}
    for ms, changes in strokes:
        for slot, mark in changes:
            if slot < slots:
                if slot in latest:
                    yield slot, *latest[slot], ms
                latest[slot] = mark, ms
    for slot, (mark, ms) in latest.items():
        yield slot, mark, ms, None


def _mistake(effects: Sequence[_Effect], place: int, end_ms: int) -> Mistake:
    """The board has recovered once the mark is gone, and it has as many right marks as it had at best."""
    first = effects[place]
    cost_ms = None
    if first.mended_ms is not None:
        cost_ms = best = 0
        right = guessed = first.gain
        for last, effect in pairwise(effects[place:]):
            if not effect.discovers or effect.ms == first.mended_ms:
                cost_ms += effect.ms - last.ms
            right += effect.gain
            guessed += max(0, effect.gain) if effect.wrong else 0
            best = max(best, right - guessed)
            if effect.ms >= first.mended_ms and right >= best:
                break
        else:
            cost_ms += end_ms - effects[-1].ms
    changes = tuple(sorted(first.wrong))
    return Mistake(at_ms=first.ms, changes=changes, mended_ms=first.mended_ms, cost_ms=cost_ms)
