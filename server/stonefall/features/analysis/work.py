"""A worker's part: from a sealed round to one racer's review, with the step that was open at each stall."""

from collections.abc import Sequence
from contextlib import suppress

from stonefall.features.analysis.review import agrees, marks_at, review, strokes_of
from stonefall.genres import genre_named
from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.search import answers
from stonefall.puzzle.steps import Step
from stonefall.store.compaction import unpack_round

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
    found = review(drawing, strokes, end_ms, known if len(known) <= MOST_ANSWERS else ())
    for stall in found.stalls if may_search else ():
        stall.step = _step(chart, marks_at(drawing, strokes, stall.from_ms), known)
    return found.model_dump_json().encode()


def _step(chart: Chart, marks: Marks, known: Sequence[Marks]) -> Step | None:
    """Steps are sound only from marks that can be finished."""
    genre = genre_named(chart.genre)
    if genre.steps and any(all(map(agrees, marks, answer)) for answer in known):
        with suppress(OutOfTime), cpu_limit(STEP_LIMIT_S):
            return next(genre.steps(chart, marks), None)
    return None
