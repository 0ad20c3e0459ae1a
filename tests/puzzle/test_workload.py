"""Wrong marks, and the share of the reasoning that a board has left."""

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, LINE, UNDECIDED, WHITE, with_changes
from stonefall.puzzle.workload import Task, Workload, share_left, wrong_slots
from stonefall.setter.par import whole_path
from tests.support.charts import built_in


@pytest.mark.parametrize("genre", GENRES)
def test_following_the_steps_runs_the_share_down_and_is_never_wrong(genre):
    _, chart = built_in(genre)
    drawing, path = GENRES[genre].draw(chart), list(whole_path(chart))
    workload, marks = Workload.of(drawing, path), drawing.given
    shares = [share_left(workload, chart.answer, marks)]
    for step in path:
        marks = with_changes(marks, step.changes)
        assert wrong_slots(chart.answer, marks) == ()
        shares.append(share_left(workload, chart.answer, marks))
    assert shares == sorted(shares, reverse=True)
    assert (shares[0], shares[-1]) == (1, 0.01)

    unmarked_white = tuple(
        given if mark in (WHITE, CROSS) else mark for mark, given in zip(marks, drawing.given, strict=True)
    )
    assert share_left(workload, chart.answer, unmarked_white) < 0.25


def test_one_hard_step_outweighs_many_easy_cells_and_a_wrong_mark_takes_some_back():
    easy = Task(1, tuple((cell, DARK) for cell in range(4)), (), None)
    workload, answer = Workload((easy, Task(9, ((4, DARK),), (), None))), (DARK,) * 5
    assert share_left(workload, answer, (DARK, DARK, DARK, DARK, UNDECIDED)) == 0.9
    assert share_left(workload, answer, (UNDECIDED,) * 4 + (DARK,)) == 0.1
    assert share_left(workload, answer, (WHITE,) + (UNDECIDED,) * 3 + (DARK,)) == 0.3


def test_notes_are_not_wrong_but_a_wrong_digit_or_cross_is():
    five, pencilled = DIGIT_BASE + 5, 0b101
    answer = (five, five, five, LINE)
    assert wrong_slots(answer, (WHITE, five + 1, DARK, CROSS, pencilled)) == (1, 2, 3)
