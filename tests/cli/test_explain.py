import json
from dataclasses import replace

import pytest

from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import SMALL, chart_of, generated


def test_the_steps_of_a_chart_mark_every_cell_once_as_its_solution_has_it(stonefall):
    path = json.loads(stonefall("explain", SMALL.link, "--json").stdout)
    marked = [mark for step in path["steps"] for mark in step["marks"].items()]
    rows = json.loads(stonefall("solve", SMALL.link, "--json").stdout)["solutions"][0]
    assert sorted(marked) == [
        (f"r{y}c{x}", {"#": "Dark", ".": "White"}[sign])
        for y, row in enumerate(rows, 1)
        for x, sign in enumerate(row, 1)
    ]
    assert path["solved"] is True


@pytest.mark.parametrize(("genre", "mark"), [("omni-yajilin", " line"), ("sum-star", " 9")])
def test_people_get_numbered_steps_with_the_chain_of_a_what_if(stonefall, genre, mark):
    text = stonefall("explain", "-", stdin=write_chart_line(generated(genre, "hard"))).stdout
    assert text.startswith("1. ")
    assert all(part in text for part in (". What if (hard)", "Suppose that", mark))
    assert text.endswith("Solved. The grade is hard.\n")


def test_a_chart_with_several_solutions_is_explained_as_far_as_it_goes(stonefall):
    link = write_link(replace(SMALL.chart, clues=()))
    assert "more than one solution" in stonefall("explain", link).stdout
    path = json.loads(stonefall("explain", link, "--json").stdout)
    assert (path["solved"], path["grade"]) == (False, None)


def test_a_chart_with_no_solution_is_refused(stonefall):
    result = stonefall("explain", write_link(chart_of("aa aa", {"a": 1})))
    assert (result.exit_code, result.stderr.strip()) == (2, "stonefall: This chart has no solution.")
