"""Hints on an imported chart that may have several answers, or none. Slow: a server runs these in workers."""

from bisect import bisect_left
from dataclasses import replace

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.inquiry import literal
from stonefall.puzzle.marks import UNDECIDED, Changes, Marks
from stonefall.puzzle.search import answers
from stonefall.puzzle.steps import Step
from stonefall.setter.solving import hint


def hint_towards_any_answer(chart: Chart, marks: Marks) -> Step:
    """Any valid answer wins, so a mark is wrong only if no answer has it along with the others."""
    genre = genre_named(chart.genre)
    program, drawing = genre.program(chart), genre.draw(chart)
    made = tuple((slot, mark) for slot, mark in enumerate(marks[: drawing.answer_slots]) if mark != UNDECIDED)

    def literals(changes: Changes) -> list[str]:
        return [literal(slot, mark, len(drawing.cells)) for slot, mark in changes]

    def answer_with(changes: Changes, rule: str = "") -> Marks | None:
        demands = "".join(f":- not {demand}." for demand in literals(changes))
        return next(iter(answers(program + demands + rule, drawing.answer_slots, most=1)), None)

    if answer := answer_with(made):
        step = hint(replace(chart, answer=answer), marks)
        if answer_with(made, f":- {', '.join(literals(step.changes))}.") is None:
            return step
        reason = "More than one answer fits your marks, and any of them wins. One of them has this."
        return replace(step, name="A choice", reason=reason)
    too_many = bisect_left(range(len(made)), True, key=lambda count: answer_with(made[:count]) is None)
    if not too_many:
        raise ChartError("This chart has no solution.")
    step = hint(replace(chart, answer=answer_with(made[: too_many - 1])), marks)
    return replace(step, reason="No answer has this together with your other marks.")
