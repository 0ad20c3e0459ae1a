"""A finished round, played out again from its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import Changes, with_changes
from stonefall.puzzle.progress import CellNeeds, count_correct
from stonefall.race.record.sealed import DROP, SealedRound, SealedRun
from stonefall.race.state.derived import faults_of, landing_of
from stonefall.race.state.packing import unpacked
from stonefall.race.state.results import Result
from stonefall.race.views.optional import left_out


@dataclass(slots=True)
class Move:
    """A stroke, or with a `landing` a drop."""

    ms: int
    changes: Changes
    landing: Landing | None
    decided: int
    correct: int | None
    progress: float
    """As rivals saw it."""
    fails: bool = left_out()
    """It fills the board wrongly, in a genre that has no drop."""


@dataclass(frozen=True, slots=True)
class Run:
    result: Result
    moves: tuple[Move, ...]
    stopped_ms: int | None = None
    """When the racer gave up, left or was removed."""


@dataclass(frozen=True, slots=True)
class Replay:
    drawing: Drawing
    length_ms: int
    runs: tuple[Run, ...]


def replay_of(sealed: SealedRound, chart: Chart, results: Sequence[Result]) -> Replay:
    """`results` are the round's, with their names."""
    drawing = genre_named(chart.genre).draw(chart)
    runs = (
        Run(result, tuple(moves_of(run, chart, drawing)), run.stopped_ms)
        for result, run in zip(results, sealed.runs, strict=True)
    )
    return Replay(drawing, sealed.length_ms, tuple(runs))


def moves_of(run: SealedRun, chart: Chart, drawing: Drawing) -> Iterator[Move]:
    marks, needs = drawing.given, CellNeeds.of(drawing)
    decided, yardstick = needs.count_decided(marks), genre_named(chart.genre).yardstick(chart)
    reading = yardstick.start
    last_stroke = max((number for number, changes in enumerate(run.changes) if changes), default=0)
    moves = zip(run.kinds, accumulate(run.pauses_ms), map(unpacked, run.changes), strict=True)
    for number, (kind, ms, changes) in enumerate(moves):
        if changes or kind == DROP:
            before, marks = marks, with_changes(marks, changes)
            gain = needs.gain(before, marks, changes)
            decided, reading = decided + gain, yardstick.after(reading, before, changes)
            landing = landing_of(chart, marks) if kind == DROP else None
            is_full = decided == len(drawing.cells)
            # No stroke follows a solve.
            is_solved = is_full and number >= last_stroke and not faults_of(chart, marks)
            progress = 1.0 if is_solved else yardstick.progress(reading, is_full)
            correct = count_correct(drawing, marks, chart.answer)
            move = Move(ms, changes, landing, decided, correct, progress)
            if is_full and gain and not (is_solved or drawing.can_drop):
                move.fails = True
            yield move
