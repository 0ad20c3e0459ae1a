import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.genres.stostone.board import layout_of
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.puzzle.marks import DARK, WHITE
from stonefall.puzzle.primer import primer_of
from stonefall.setter.formats.rows import write_shading
from stonefall.setter.reading import read_chart
from tests.support.charts import PUBLIC, SMALL, chart_of, charts, marks_of, needs_public_charts


def faults(chart, rows):
    return {fault.rule: fault.cells for fault in STOSTONE.check(chart, marks_of(rows))}


def landed(chart, rows):
    landing = STOSTONE.inspect(chart, marks_of(rows))
    return " ".join(write_shading(STOSTONE.draw(chart), landing.filled + landing.overflow))


@pytest.mark.parametrize(
    ("chart", "rows", "expected"),
    [
        (SMALL.chart, SMALL.rows, {}),
        (chart_of("aa bb"), ".. ##", {"empty-room": (0, 1)}),
        (chart_of("aa aa"), "#. .#", {"split": (0, 3)}),
        (chart_of("aa aa", {"a": 3}), "## ..", {"wrong-size": (0, 1, 2, 3)}),
        (chart_of("ab ab"), "## ..", {"touching": (0, 1)}),
        (chart_of("aa aa"), "#. ##", {"overflow": (0,)}),
        (chart_of("aa aa"), "#. ..", {"gap": (3,)}),
        (chart_of("ab ab"), "#. .#", {}),
        # Every column is half Dark, and still the stone roofs over a hollow.
        (chart_of("aa aa aa aa"), "#. ## .# ..", {"overflow": (0,), "gap": (6,)}),
        # A wall that ends inside a room parts the cells beside it.
        (chart_of("aa aa", walls=[(0, 1)]), "## ..", {"split": (0, 1), "touching": (0, 1)}),
        (chart_of("aa aa aa aa", walls=[(0, 1)]), "## ## .. ..", {"touching": (0, 1)}),
    ],
)
def test_each_fault_blames_its_cells(chart, rows, expected):
    assert faults(chart, rows) == expected


def test_stones_fall_through_walls_and_stop_on_each_other():
    landing = STOSTONE.inspect(SMALL.chart, SMALL.answer)
    assert {piece.cells: piece.fall for piece in landing.pieces} == {
        (0, 4): 2,
        (3,): 2,
        (6,): 1,
        (9, 13, 14, 15): 0,
    }


def test_stones_that_hook_into_each_other_fall_as_one():
    chart = chart_of("aaa abb aab ccb ccc ccc")
    assert landed(chart, "##. ### ### ..# ... ...") == "... ... ##. ### ### ..#"


def test_the_pictures_beside_the_rules_show_what_they_say():
    figures = (primer_of(STOSTONE).example, *primer_of(STOSTONE).figures)
    first_faults = [[fault.rule for fault in STOSTONE.check(f.chart, f.marks)][:1] for f in figures]
    assert first_faults == [[], [], [], ["split"], ["touching"], ["overflow"]]


def fall_a_row_at_a_time(stones, width, cells):
    stones = [set(stone) for stone in stones]
    while True:
        stuck = set(range(cells, cells + width))
        free = list(stones)
        while held := [stone for stone in free if any(cell + width in stuck for cell in stone)]:
            stuck = stuck.union(*held)
            free = [stone for stone in free if stone not in held]
        if not free:
            return stones
        stones = [{cell + width for cell in stone} if stone in free else stone for stone in stones]


@st.composite
def marked_charts(draw):
    chart = draw(charts(max_side=8))
    cells = STOSTONE.count_cells(chart.size)
    return chart, tuple(draw(st.lists(st.sampled_from([DARK, WHITE]), min_size=cells, max_size=cells)))


@given(marked_charts())
def test_the_drop_agrees_with_a_plain_simulation(case):
    chart, marks = case
    width = layout_of(chart).width
    landing = STOSTONE.inspect(chart, marks)
    expected = fall_a_row_at_a_time([piece.cells for piece in landing.pieces], width, len(marks))
    assert [{cell + piece.fall * width for cell in piece.cells} for piece in landing.pieces] == expected
    assert len(landing.filled) + len(landing.overflow) == marks.count(DARK)
    assert len(landing.filled) + len(landing.gaps) == len(marks) // 2


@needs_public_charts
def test_the_public_cases_agree_on_verdict_faults_and_landing():
    cases = [json.loads(line) for line in (PUBLIC / "cases.jsonl").read_text().splitlines()]
    assert len(cases) == 720
    for case in cases:
        chart, rows = read_chart(case["link"]), " ".join(case["dark"])
        found = sorted(faults(chart, rows))
        assert (not found, found, landed(chart, rows).split()) == (
            case["solved"],
            case["broken"],
            case["landed"],
        )
