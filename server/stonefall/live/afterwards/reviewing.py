"""From a sealed round to one racer's review, with its steps. It runs in a worker, and so imports little."""

from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from stonefall.genres import genre_named
from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import EMPTY_MARKS, Changes, Marks, agrees
from stonefall.puzzle.search import answers
from stonefall.puzzle.steps import Step
from stonefall.race.record.review import Review, marks_at, review, strokes_of, waited_ms
from stonefall.store.compaction import unpack_round

REVIEW = TypeAdapter(Review)
MOST_ANSWERS = 50
STEP_LIMIT_S = 3.0


def review_json(record: bytes, chart: Chart, seat: int, may_search: bool) -> bytes:
    """`seat` is a place in the results. Unless it `may_search`, it looks for neither answers nor steps."""
    sealed, genre = unpack_round(record), genre_named(chart.genre)
    run, drawing = sealed.runs[seat], genre.draw(chart)
    known = [chart.answer] if chart.answer else []
    if may_search and sealed.outcome.billing.caveat != "unverified" and not known:
        known = answers(genre.program(chart), drawing.answer_slots, MOST_ANSWERS + 1)
    strokes = strokes_of(run)
    ends = (sealed.outcome.results[seat].time_ms, run.stopped_ms, sealed.length_ms)
    end_ms = max(next(ms for ms in ends if ms is not None), sum(run.pauses_ms))
    start_ms = waited_ms(sealed.outcome.results, sealed.outcome.results[seat])
    found = review(drawing, strokes, end_ms, known if len(known) <= MOST_ANSWERS else (), start_ms)
    stalls = []
    for stall in found.stalls:
        marks, afterwards = (marks_at(drawing, strokes, ms) for ms in (stall.from_ms, stall.to_ms))
        # Steps are sound only from marks that can be finished.
        can_finish = any(all(map(agrees, marks, answer)) for answer in known)
        step, implied = open_step(chart, marks, afterwards) if may_search and can_finish else (None, ())
        stalls.append(replace(stall, step=step, implied=implied))
    return REVIEW.dump_json(replace(found, stalls=tuple(stalls)))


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
