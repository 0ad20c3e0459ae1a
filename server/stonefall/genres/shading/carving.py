"""Takes clues away for as long as the chart stays within its grade."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from stonefall.puzzle.chart import Chart, Clue

DEAD_ENDS = {"easy": 4, "medium": 20, "hard": 100}
"""The most dead ends that clingo may meet in proving a chart of each grade."""

_KEPT_OF_EACH_KIND = 2

Effort = Callable[[Chart, int], int | None]


def grade_by_effort(chart: Chart, effort: Effort) -> str | None:
    dead_ends = effort(chart, max(DEAD_ENDS.values()))
    return (
        None if dead_ends is None else next(grade for grade, most in DEAD_ENDS.items() if dead_ends <= most)
    )


def carve(chart: Chart, order: Sequence[Clue], grade: str, effort: Effort) -> Chart | None:
    """`chart` has all of its clues. Gives None if it is too hard even so, or ends up too easy."""
    most = DEAD_ENDS[grade]
    if effort(chart, most) is None:
        return None
    left = Counter(clue.kind for clue in chart.clues)
    for clue in order:
        barer = replace(chart, clues=tuple(other for other in chart.clues if other != clue))
        if left[clue.kind] > _KEPT_OF_EACH_KIND and effort(barer, most) is not None:
            chart = barer
            left[clue.kind] -= 1
    return replace(chart, difficulty=grade) if grade_by_effort(chart, effort) == grade else None
