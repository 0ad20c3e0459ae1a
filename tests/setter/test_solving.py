from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, DIGIT_BASE, UNDECIDED, WHITE, with_changes
from stonefall.setter import solving
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import hint, verify
from tests.support.charts import PUBLIC, built_in, generated, needs_public_charts


def test_a_hint_takes_white_as_a_note_that_is_right_wherever_a_digit_belongs():
    _, chart = built_in("sum-star")
    given = GENRES["sum-star"].draw(chart).given
    open_cells = [cell for cell, mark in enumerate(chart.answer) if not given[cell]]
    digit = next(cell for cell in open_cells if chart.answer[cell] > DIGIT_BASE)
    dark = next(cell for cell in open_cells if chart.answer[cell] == DARK)
    assert hint(chart, with_changes(given, [(digit, WHITE)])).name != "A wrong mark"
    assert hint(chart, with_changes(given, [(dark, WHITE)])).changes == ((dark, UNDECIDED),)


@needs_public_charts
def test_a_large_imported_chart_is_graded_if_time_allows_and_keeps_its_answer_if_not():
    chart = max(
        map(read_chart, (PUBLIC / "links.txt").read_text().split()), key=lambda chart: len(chart.walls)
    )
    graded, hurried = verify(chart), verify(chart, limit_s=0)
    assert (chart.size, graded.difficulty, hurried.difficulty) == ("18x18", "hard", None)
    assert hurried.answer == graded.answer is not None


def test_a_hint_beyond_the_steps_says_so_and_where_to_look(monkeypatch):
    monkeypatch.setattr(solving, "_HINT_S", 0)
    chart = generated("stostone", "hard")
    marks = GENRES["stostone"].draw(chart).given
    while (step := hint(chart, marks)).grade:
        marks = with_changes(marks, step.changes)
    ((cell, mark),) = step.changes
    assert (step.name, step.focus, mark) == ("From the answer", (cell,), chart.answer[cell])
