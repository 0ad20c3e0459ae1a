"""`stonefall check` with no marks."""

import json
from dataclasses import replace

from stonefall.puzzle.chart import Chart, Clue
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.formats.chart_file import write_chart_line
from tests.support.charts import SMALL, chart_of


def said(stonefall, chart):
    result = stonefall("check", write_chart_line(chart))
    assert result.exit_code == 0
    return result.stdout


def test_json_is_the_editors_feedback(stonefall):
    printed = stonefall("check", "-", "--json", stdin=SMALL.link).stdout
    assert json.loads(printed) == feedback_on(SMALL.chart).model_dump(mode="json")


def test_one_solution_comes_with_its_grade_par_and_needless_clues(stonefall):
    words = said(stonefall, replace(SMALL.chart, clues=(*SMALL.chart.clues, Clue("number", 8, (4,)))))
    assert words.startswith("Exactly one solution:\n  # . . #\n")
    assert all(part in words for part in ("The grade is", "Par is 0:", "hardest step", "number 4 at r3c1"))


def test_several_solutions_are_shown_where_they_agree(stonefall):
    words = said(stonefall, Chart("trapezoids", "tiny", (), (Clue("given", 0),)))
    board = "".join(words.splitlines()[1:]).replace(" ", "")
    assert (words.startswith("More than one"), board[0], "?" in board) == (True, "#", True)


def test_no_solution_comes_with_what_is_to_blame(stonefall):
    words = said(stonefall, chart_of("aabb aabb cccc cccc", {"a": 4, "b": 4, "c": 1}))
    assert words.startswith("No solution. Th")
    assert "\n  number " in words
    assert "would not give it one" in said(stonefall, chart_of("abc def", {"a": 1}))


def test_an_unreadable_chart_exits_2(stonefall):
    result = stonefall("check", SMALL.link[:-7])
    assert (result.exit_code, "cut off" in result.stderr) == (2, True)
