"""Answers, verdicts on imported charts, and hints. Slow: a server runs these in workers."""

from dataclasses import replace

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.genre import Step
from stonefall.puzzle.marks import UNDECIDED, Marks
from stonefall.puzzle.search import answers

_LARGEST_GRADED = 200


def solve(chart: Chart) -> list[Marks]:
    """At most two answers: enough to tell whether there is exactly one."""
    genre = genre_named(chart.genre)
    return answers(genre.program(chart), len(genre.draw(chart).slots))


def verify(chart: Chart) -> Chart:
    """Gives the chart its answer, if it has only one, and grades it anew, whatever its file claimed."""
    found, genre = solve(chart), genre_named(chart.genre)
    if not found:
        raise ChartError("This chart has no solution.")
    answer = found[0] if len(found) == 1 else None
    gradable = answer and genre.count_cells(chart.size) <= _LARGEST_GRADED
    return replace(chart, answer=answer, difficulty=genre.grade(chart) if gradable else None)


def with_answer(chart: Chart) -> Chart:
    """For a chart that is known to have exactly one."""
    (answer,) = solve(chart)
    return replace(chart, answer=answer)


def hint(chart: Chart, marks: Marks) -> Step:
    """Points to a wrong mark if there is one, and otherwise gives the simplest next step."""
    answer = chart.answer or solve(chart)[0]
    for slot, mark in enumerate(marks):
        if mark not in (UNDECIDED, answer[slot]):
            return Step("A wrong mark", "This mark is not part of the answer.", ((slot, UNDECIDED),), ())
    steps = genre_named(chart.genre).steps
    if steps and (step := next(steps(chart, marks), None)):
        return step
    slot = marks.index(UNDECIDED)
    return Step("One cell", "This is part of the answer.", ((slot, answer[slot]),), ())
