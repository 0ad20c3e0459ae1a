import subprocess
import sys
from dataclasses import replace

import pytest

from stonefall.genres import GENRES
from stonefall.genres.stostone.board import layout_of
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.genres.stostone.program import program
from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.search import answers
from stonefall.setter.generating import MOST_ATTEMPTS, generate
from stonefall.setter.solving import solve


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("size", ["4x4", "10x4", "4x10", "6x6", "7x6", "8x8", "10x10"])
def test_a_chart_is_unique_of_its_grade_and_well_made(size, difficulty):
    chart = generate("stostone", size, difficulty, seed=1)
    cells, regions = STOSTONE.count_cells(size), layout_of(chart).regions
    (answer,) = solve(chart)
    assert STOSTONE.check(chart, answer) == ()
    assert (chart.size, chart.difficulty, STOSTONE.grade(chart)) == (size, difficulty, difficulty)
    assert all(1 < len(region.cells) <= max(6, cells // 4) for region in regions)
    assert 0 < len(chart.clues) < len(regions)
    assert len(answers(program(chart, drop=False), cells)) == (1 if difficulty == "easy" else 2)


def test_a_seed_gives_the_same_chart_in_another_process():
    code = "from stonefall.setter.generating import generate; print(generate('stostone', '6x6', 'hard', 7))"
    elsewhere = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout
    assert elsewhere.strip() == str(generate("stostone", "6x6", "hard", 7))
    assert generate("stostone", "6x6", "hard", 7) != generate("stostone", "6x6", "hard", 8)


@pytest.mark.parametrize(
    ("size", "difficulty", "cause"),
    [
        ("2x2", "easy", "from 4x4 to 10x10"),
        ("6x5", "easy", "even height"),
        ("6x6", "brutal", "easy, medium, hard"),
    ],
)
def test_an_impossible_request_is_refused(size, difficulty, cause):
    with pytest.raises(ChartError, match=cause):
        generate("stostone", size, difficulty, 0)


def test_retries_are_bounded(monkeypatch):
    monkeypatch.setitem(GENRES, "stostone", replace(STOSTONE, generate=lambda *_: None))
    with pytest.raises(ChartError, match=f"in {MOST_ATTEMPTS} attempts"):
        generate("stostone", "6x6", "easy", 0)
