from dataclasses import replace

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.marks import with_changes
from stonefall.setter.open_charts import hint_towards_any_answer
from stonefall.setter.solving import solve
from tests.support.charts import built_in, chart_of, marks_of, solver_accepts

LOOSE = chart_of("aa aa")


def test_a_free_choice_is_not_given_as_a_deduction():
    assert hint_towards_any_answer(LOOSE, marks_of("?? ??")).name == "A choice"
    assert hint_towards_any_answer(LOOSE, marks_of("## .?")).name != "A choice"


def test_a_mark_is_wrong_only_together_with_the_others():
    step = hint_towards_any_answer(LOOSE, marks_of("#? #?"))
    assert (step.changes, step.reason) == (((2, 0),), "No answer has this together with your other marks.")


@pytest.mark.parametrize("rows", ["?? ??", "#? ?."])
def test_a_chart_with_no_answer_says_so(rows):
    with pytest.raises(ChartError, match="no solution"):
        hint_towards_any_answer(chart_of("aa aa", {"a": 1}), marks_of(rows))


@pytest.mark.parametrize("genre", GENRES)
def test_each_of_two_answers_is_followed_in_every_genre(genre):
    chart = replace(built_in(genre)[1], answer=None)
    while len(found := solve(chart)) < 2:
        chart = replace(chart, clues=chart.clues[1:])
    drawing = GENRES[genre].draw(chart)
    for answer in found:
        free = next(slot for slot, mark in enumerate(answer) if mark == 1 and not drawing.given[slot])
        marks = with_changes(drawing.given, (*enumerate(answer), (free, 0)))
        ((slot, mark),) = hint_towards_any_answer(chart, marks).changes
        assert (slot, solver_accepts(chart, with_changes(answer, ((slot, mark),)))) == (free, True)
