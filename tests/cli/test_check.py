import json

import pytest

from stonefall.puzzle.chart import Chart
from stonefall.setter.formats.chart_file import write_chart_file, write_chart_line
from tests.support.charts import SMALL, built_in

SOLVED = {"solved": True, "broken": [], "landed": ["....", "....", "####", "####"]}


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "chart.json").write_text(write_chart_file(SMALL.chart))
    (tmp_path / "right.txt").write_bytes(b"\xef\xbb\xbf#..#\r\n# . # .\r\n\r\n.#..\r\n.###\r\n")
    (tmp_path / "wrong.txt").write_text("##..\n....\n....\n....")
    (tmp_path / "short.txt").write_text("#..#\n#.#\n....\n....")
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\0\0")
    (tmp_path / "huge.txt").write_text("x" * 70_000)


@pytest.mark.parametrize("chart", [SMALL.link, SMALL.link.partition("?")[2], "chart.json", "-"])
def test_a_chart_is_a_link_a_file_or_standard_input(stonefall, chart):
    result = stonefall("check", chart, "right.txt", "--json", stdin=SMALL.link)
    assert (result.exit_code, json.loads(result.stdout)) == (0, SOLVED)


def test_wrong_marks_get_their_faults(stonefall):
    assert json.loads(stonefall("check", SMALL.link, "wrong.txt", "--json").stdout) == {
        "solved": False,
        "broken": ["empty-room", "gap", "touching", "wrong-size"],
        "landed": ["....", "....", "....", "##.."],
    }
    assert (
        "Dark cells touch across a wall. (r1c1, r1c2)" in stonefall("check", SMALL.link, "wrong.txt").stdout
    )


def test_a_variant_is_checked_with_a_warning(stonefall):
    result = stonefall("check", SMALL.link.replace("/4/4", "/v:/4/4"), "right.txt", "--json")
    assert (json.loads(result.stdout), "variant" in result.stderr) == (SOLVED, True)


@pytest.mark.parametrize(
    ("chart", "marks", "cause"),
    [
        ("missing.json", "right.txt", "No such file"),
        (".", "right.txt", "directory"),
        ("picture.png", "right.txt", "not a text file"),
        ("huge.txt", "right.txt", "limit of 64 KiB"),
        (SMALL.link[:-7], "right.txt", "cut off"),
        (SMALL.link, "short.txt", "Line 2 of the marks has 3 cells"),
        (SMALL.link, "chart.json", "Line 1 of the marks has '{'"),
        ("-", "-", "Only one"),
    ],
)
def test_unreadable_input_exits_2_with_one_line(stonefall, chart, marks, cause):
    result = stonefall("check", chart, marks, "--json")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize("genre", ["karst", "omni-yajilin", "sum-star", "kropki-switch"])
def test_what_solve_prints_is_a_marks_file(stonefall, genre):
    chart = write_chart_line(built_in(genre)[1])
    (solution,) = json.loads(stonefall("solve", chart, "--json").stdout)["solutions"]
    for marks in ("\n".join(solution), stonefall("solve", chart).stdout.partition("\n")[2]):
        verdict = json.loads(stonefall("check", chart, "-", "--json", stdin=marks).stdout)
        assert verdict == {"solved": True, "broken": [], "landed": None}


@pytest.mark.parametrize(
    ("genre", "marks", "cause"),
    [
        ("omni-yajilin", "# . . #. . r2c1-r9c1", "'r9c1', which is not on the board"),
        ("omni-yajilin", "# . . #. . r2c1-", "'', which is no place"),
        ("omni-yajilin", "# . . #. . R1C1–R5C1", "joins r1c1 to r5c1, which is no neighbour"),
        ("omni-yajilin", "# . . 1. .", "Line 4 of the marks has '1'"),
        ("sum-star", "*1 9 #7 6# *#42* 53 18 # **", "'1' in cell 2"),
        ("sum-star", "** 0 #7 6# *#42* 53 18 # **", "use 1 to 9"),
        ("kropki-switch", "#. 5# . 93 87 34 . 25 12 61 78 46", "'#' in cell 2"),
    ],
)
def test_marks_that_do_not_suit_the_board_are_refused(stonefall, genre, marks, cause):
    result = stonefall("check", write_chart_line(Chart(genre, "tiny")), "-", stdin=marks.replace(" ", "\n"))
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
