"""From a sealed round to a racer's review, or the room's heat. It runs in a worker, and so imports little."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from stonefall.genres import genre_named
from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import EMPTY_MARKS, Changes, Marks, agrees
from stonefall.puzzle.search import answers
from stonefall.puzzle.steps import Step
from stonefall.race.record.heat import Counted, Heat, heat_of
from stonefall.race.record.review import Review, TimedStroke, marks_at, review, strokes_of, waited_ms
from stonefall.race.record.sealed import SealedRound
from stonefall.race.state.origin import Origin
from stonefall.setter.par import whole_path
from stonefall.store.compaction import RawLog, seal_round, seal_so_far, unpack_round

REVIEW = TypeAdapter(Review)
HEAT = TypeAdapter(Heat)
MOST_ANSWERS = 50
STEP_LIMIT_S = 3.0
PATH_LIMIT_S = 8.0


def review_json(record: bytes, chart: Chart, seat: int, may_search: bool) -> bytes:
    """`seat` is a place in the results. Unless it `may_search`, it looks for neither answers nor steps."""
    sealed, drawing = unpack_round(record), genre_named(chart.genre).draw(chart)
    known = _answers_of(sealed, chart, drawing, may_search)
    found, strokes = _review_of(sealed, seat, drawing, known)
    stalls = []
    for stall in found.stalls:
        marks, afterwards = (marks_at(drawing, strokes, ms) for ms in (stall.from_ms, stall.to_ms))
        # Steps are sound only from marks that can be finished.
        can_finish = any(all(map(agrees, marks, answer)) for answer in known)
        step, implied = open_step(chart, marks, afterwards) if may_search and can_finish else (None, ())
        stalls.append(replace(stall, step=step, implied=implied))
    return REVIEW.dump_json(replace(found, stalls=tuple(stalls)))


def heat_json(record: bytes, chart: Chart, may_search: bool) -> bytes:
    """The chart is solved once, however many raced. If that takes too long, later places have no step."""
    sealed, drawing = unpack_round(record), genre_named(chart.genre).draw(chart)
    known, outcome = _answers_of(sealed, chart, drawing, may_search), sealed.outcome
    is_shared = outcome.teams == "shared"
    counted: Counted = "computers" if not outcome.people else "teams" if is_shared else "people"
    # A shared board goes by the member who stayed longest.
    racers = sorted(
        (outcome.results.index(result) for result in outcome.people or outcome.players),
        key=lambda seat: _end_of(sealed, seat),
    )
    seats = {outcome.results[seat].team if is_shared else seat: seat for seat in racers}
    runs = (_review_of(sealed, seat, drawing, known) for seat in seats.values())
    return HEAT.dump_json(heat_of(drawing, _path_of(chart, may_search), runs, counted))


def attempts_heat_json(
    games: Sequence[bytes | RawLog], chart: Chart, origin: Origin, now: int, may_search: bool
) -> bytes:
    """Of solo games at one chart: the record of each that has ended, and the log of each other."""
    records = (game if isinstance(game, bytes) else _record_in(game, now) for game in games)
    # An expired room's code may have gone to another.
    rounds = [
        each for each in map(unpack_round, filter(None, records)) if each.solo and each.solo.origin == origin
    ]
    drawing = genre_named(chart.genre).draw(chart)
    known = _answers_of(rounds[0], chart, drawing, may_search) if rounds else []
    runs = (_review_of(sealed, 0, drawing, known) for sealed in rounds)
    return HEAT.dump_json(heat_of(drawing, _path_of(chart, may_search), runs, "people"))


def _record_in(log: RawLog, now: int) -> bytes | None:
    so_far = seal_so_far(log, now)
    return so_far[0] if so_far else seal_round(log, 1)


def _path_of(chart: Chart, may_search: bool) -> list[Step]:
    path: list[Step] = []
    if may_search and chart.answer:
        with suppress(OutOfTime), cpu_limit(PATH_LIMIT_S):
            path.extend(whole_path(chart))
    return path


def _answers_of(sealed: SealedRound, chart: Chart, drawing: Drawing, may_search: bool) -> list[Marks]:
    if chart.answer:
        return [chart.answer]
    if may_search and sealed.outcome.billing.caveat != "unverified":
        return answers(genre_named(chart.genre).program(chart), drawing.answer_slots, MOST_ANSWERS + 1)
    return []


def _review_of(
    sealed: SealedRound, seat: int, drawing: Drawing, known: list[Marks]
) -> tuple[Review, list[TimedStroke]]:
    strokes, results = strokes_of(sealed.runs[seat]), sealed.outcome.results
    judged_by = known if len(known) <= MOST_ANSWERS else ()
    start_ms = waited_ms(results, results[seat])
    return review(drawing, strokes, _end_of(sealed, seat), judged_by, start_ms), strokes


def _end_of(sealed: SealedRound, seat: int) -> int:
    run = sealed.runs[seat]
    ends = (sealed.outcome.results[seat].time_ms, run.stopped_ms, sealed.length_ms)
    return max(next(ms for ms in ends if ms is not None), sum(run.pauses_ms))


def open_step(chart: Chart, marks: Marks, afterwards: Marks) -> tuple[Step | None, Changes]:
    """The next step, and the marks that it takes as made.

    Many people keep the easy White cells and crosses in their heads, and those are not what holds them up,
    unless one is on the board `afterwards`.
    """
    genre = genre_named(chart.genre)
    drawing = genre.draw(chart)
    made = [m for m, given in zip(marks[: drawing.answer_slots], drawing.given, strict=False) if m != given]
    first: Step | None = None
    implied: Changes = ()
    with suppress(OutOfTime), cpu_limit(STEP_LIMIT_S):
        for step in genre.steps(chart, marks):
            first = first or step
            if any(afterwards[slot] == mark for slot, mark in step.changes if mark in EMPTY_MARKS):
                break
            if made and step.grade == "easy" and all(mark in EMPTY_MARKS for _, mark in step.changes):
                implied += step.changes
            elif len(implied) > sum(mark in EMPTY_MARKS for mark in made):
                return step, implied
            else:
                break
    return first, ()
