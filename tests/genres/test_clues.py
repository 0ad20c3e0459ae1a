import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart, ChartError, Clue


@pytest.mark.parametrize(
    ("chart", "cause"),
    [
        (Chart("karst", "small", ((0, 1),)), "no walls"),
        (Chart("karst", "small", (), (Clue("arrow", 0),)), "no 'arrow'"),
        (Chart("karst", "small", (), (Clue("number", 61, (1,)),)), "does not have"),
        (Chart("kurokuron", "small", (), (Clue("arrow", 0, (1, 30)),)), r"values \[1, 30\]"),
        (Chart("kurotto", "small", (), (Clue("number", 0, (1,)), Clue("circle", 0))), "two clues"),
        (Chart("sum-star", "small", (), (Clue("sum", 2, (9,)),)), "sum at 2"),
        (Chart("sum-star", "small", (), (Clue("digit", 0, (9,)),)), "digit at 0"),
        (Chart("kropki-switch", "small", (), (Clue("digit", 0, (10,)),)), r"values \[10\]"),
        (Chart("kropki-switch", "small", (), (Clue("white", 0),)), "white at 0"),
    ],
)
def test_clues_that_make_no_sense_are_refused(chart, cause):
    with pytest.raises(ChartError, match=cause):
        GENRES[chart.genre].validate(chart)
