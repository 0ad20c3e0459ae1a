"""A model of a practised solver: the steps that they take, and how long that lasts. Pure, and slow."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.inquiry import TimeIsUp
from stonefall.puzzle.marks import with_changes
from stonefall.puzzle.progress import CellNeeds
from stonefall.puzzle.reasoning.reasoner import without_end
from stonefall.puzzle.steps import Step
from stonefall.puzzle.workload import Workload
from stonefall.setter.solving import hint

FIRST_LOOK_S = 3
"""Taking in a new chart."""
TRIAL_S = 45
"""Settling a cell by trial and error, where the steps end early."""


def whole_path(chart: Chart, has_time: Callable[[], bool] = without_end) -> Iterator[Step]:
    """From the givens to the answer, which the chart must have. It is as secret as the answer.

    Raises TimeIsUp.
    """
    genre = genre_named(chart.genre)
    drawing = genre.draw(chart)
    marks, needs = drawing.given, CellNeeds.of(drawing)
    while True:
        for step in genre.steps(chart, marks, has_time):
            # A step that was chosen as the time ran out may not be the simplest.
            if not has_time():
                raise TimeIsUp
            yield step
            marks = with_changes(marks, step.changes)
            if needs.count_decided(marks) == len(drawing.cells):
                break
        if needs.count_decided(marks) == len(drawing.cells):
            return
        if not has_time():
            raise TimeIsUp
        trial = hint(chart, marks)
        yield replace(trial, cost=trial.cost or TRIAL_S)
        marks = with_changes(marks, trial.changes)


# Every solve of a race is set against the same par.
@lru_cache(maxsize=8)
def par_ms(chart: Chart) -> int:
    return par_of(whole_path(chart))


def par_of(path: Iterable[Step]) -> int:
    """In milliseconds, rounded to whole seconds."""
    return 1000 * round(FIRST_LOOK_S + sum(step.cost for step in path))


def workload_of(chart: Chart) -> Workload:
    return Workload.of(genre_named(chart.genre).draw(chart), whole_path(chart))
