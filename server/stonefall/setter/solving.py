"""Answers, verdicts on imported charts, and hints. Slow: a server runs these in workers."""

import time
from collections.abc import Callable
from dataclasses import replace

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.marks import LINE, UNDECIDED, Marks, agrees
from stonefall.puzzle.progress import undecided_cells
from stonefall.puzzle.search import answers
from stonefall.puzzle.steps import Step

_HINT_S = 3
"""Only a large imported chart comes near it."""
_SHARE_FOR_GRADING = 0.7


def solve(chart: Chart) -> list[Marks]:
    """At most two answers: enough to tell whether there is exactly one."""
    genre = genre_named(chart.genre)
    return answers(genre.program(chart), genre.draw(chart).answer_slots)


def for_seconds(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline


def verify(chart: Chart, limit_s: float = 60) -> Chart:
    """Gives the chart its answer, if it has only one, and grades it anew, whatever its file claimed.

    Grading gives up in good time, so that a job's limit never costs the answer.
    """
    has_time = for_seconds(_SHARE_FOR_GRADING * limit_s)
    found, genre = solve(chart), genre_named(chart.genre)
    if not found:
        raise ChartError("This chart has no solution.")
    answer = found[0] if len(found) == 1 else None
    return replace(chart, answer=answer, difficulty=genre.grade(chart, has_time) if answer else None)


def with_answer(chart: Chart) -> Chart:
    """For a chart that is known to have exactly one."""
    (answer,) = solve(chart)
    return replace(chart, answer=answer)


def hint(chart: Chart, marks: Marks) -> Step:
    """Points to a wrong mark if there is one, and otherwise gives the simplest next step."""
    genre, answer = genre_named(chart.genre), chart.answer or solve(chart)[0]
    for slot, (mark, right) in enumerate(zip(marks, answer, strict=False)):
        if not agrees(mark, right):
            return Step("A wrong mark", "The answer has something else here.", ((slot, UNDECIDED),), ())
    if step := next(genre.steps(chart, marks, for_seconds(_HINT_S)), None):
        return step
    # Only an imported chart can be beyond the steps.
    drawing = genre.draw(chart)
    cell = undecided_cells(drawing, marks)[0]
    lines = tuple(
        (slot, LINE)
        for slot, link in enumerate(drawing.links, len(drawing.cells))
        if cell in link and answer[slot] == LINE != marks[slot]
    )
    reason = "No known step decides anything here, so this is taken from the answer."
    return Step("From the answer", reason, lines or ((cell, answer[cell]),), (cell,))
