"""The link that carries a chart."""

from contextlib import suppress
from random import Random

import pytest

from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.booklet.contents import LONGEST_IN_QR
from stonefall.setter.collection import collection
from stonefall.setter.formats.play_link import write_play_link
from stonefall.setter.reading import read_chart
from tests.support.charts import SMALL
from tests.support.outlines import SHAPEABLE, random_size, with_random_clues

PRINTED = "https://race.example/play#stostone.ePmW9RrBw2aGSYUJujEQI3SArGQgBLFSFMAQiYXdAgMd01id6GgjIGEYGxtbWwsAWVohAA"


def units(genre):
    return 24 if genre.boards.lattice.unit == "cell" else 5


def test_a_link_that_was_once_printed_still_opens():
    assert read_chart(f"Try this: <{PRINTED}>.") == SMALL.chart


def test_every_built_in_chart_and_any_outline_comes_back_the_same():
    rng = Random(0)
    shaped = [
        with_random_clues(g, Chart(g.id, random_size(g, rng, units(g))), rng, 9) for g in SHAPEABLE.values()
    ]
    for chart in (*collection().values(), *shaped):
        link = write_play_link("https://race.example", chart)
        assert read_chart(link).fingerprint() == chart.fingerprint()
        assert len(link) < LONGEST_IN_QR


def test_a_damaged_link_is_refused_and_never_misread():
    start = PRINTED.index("stostone.") + len("stostone.")
    for end in range(start + 1, len(PRINTED)):
        with pytest.raises(ChartError, match="damaged or cut short"):
            read_chart(PRINTED[:end])
    for place in range(start, len(PRINTED)):
        for sign in "Aq7":
            with suppress(ChartError):
                assert read_chart(PRINTED[:place] + sign + PRINTED[place + 1 :]) == SMALL.chart


def test_two_charts_are_refused_and_one_given_twice_is_not():
    other = write_play_link("https://race.example", Chart("karst", "small"))
    assert read_chart(f"{PRINTED} {PRINTED}") == SMALL.chart
    with pytest.raises(ChartError, match="2 different charts"):
        read_chart(f"{PRINTED} {PRINTED} {other}")
