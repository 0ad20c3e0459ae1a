"""Works out the feedback on a chart."""

from stonefall.puzzle.chart import Chart
from stonefall.setter.feedback.report import Feedback
from stonefall.setter.solving import solve


def feedback_on(chart: Chart, limit_s: float, brief: bool = False) -> Feedback:
    found = solve(chart)
    if len(found) == 1:
        return Feedback(answers=1, forced=tuple(enumerate(found[0])), left_out=("grade", "needless", "path"))
    if found:
        return Feedback(answers=2, open=None, left_out=("open", "needless"))
    return Feedback(answers=0, left_out=("conflict",))
