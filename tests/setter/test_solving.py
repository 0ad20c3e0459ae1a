from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, DIGIT_BASE, UNDECIDED, WHITE, with_changes
from stonefall.setter.solving import hint
from tests.support.charts import built_in


def test_a_hint_takes_white_as_a_note_that_is_right_wherever_a_digit_belongs():
    _, chart = built_in("sum-star")
    given = GENRES["sum-star"].draw(chart).given
    open_cells = [cell for cell, mark in enumerate(chart.answer) if not given[cell]]
    digit = next(cell for cell in open_cells if chart.answer[cell] > DIGIT_BASE)
    dark = next(cell for cell in open_cells if chart.answer[cell] == DARK)
    assert hint(chart, with_changes(given, [(digit, WHITE)])).name != "A wrong mark"
    assert hint(chart, with_changes(given, [(dark, WHITE)])).changes == ((dark, UNDECIDED),)
