"""Which charts count as copies. `bench/nearness.py` has the rates."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.tiling import square_grid
from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from stonefall.setter.nearness.evidence import copies_of, originals_of
from stonefall.setter.nearness.index import Index
from stonefall.setter.nearness.views import MOST_SIGNS, signs_of
from stonefall.setter.reading import read_upload
from tests.support.alterations import ALTERATIONS, drafts_of, every_turn, made_of, parts_of
from tests.support.charts import SMALL


def charts_of(genre):
    """Those with the most clues and walls first."""
    charts = (chart for chart in collection().values() if chart.genre == genre)
    return sorted(charts, key=lambda chart: -len(parts_of(chart)))


def index_of(charts):
    index = Index()
    for chart in charts:
        index.add(chart.fingerprint().encode(), chart)
    return index


@pytest.mark.parametrize("genre", GENRES)
def test_an_altered_chart_is_a_copy_of_its_original_alone(genre):
    charts = charts_of(genre)
    original, index = charts[0], index_of(charts)
    # What these leave of a small chart is as much as chance gives.
    for name in sorted(ALTERATIONS.keys() - {"half typed", "three changed"}):
        copy = ALTERATIONS[name](original, Random(1))
        assert (name, index.originals_of(copy)) == (name, [original])
        assert (name, originals_of(copy, charts)) == (name, [original])
        assert (name, copies_of(original, [copy, *charts[1:]])) == (name, [copy])


@pytest.mark.parametrize("genre", GENRES)
def test_every_turn_and_mirroring_of_even_the_smallest_chart_is_a_copy(genre):
    charts = charts_of(genre)
    index, turns = index_of(charts), list(every_turn(charts[-1]))
    assert turns
    assert [index.originals_of(turn) for turn in turns] == [[charts[-1]]] * len(turns)


@pytest.mark.parametrize("genre", GENRES)
def test_no_draft_of_one_chart_is_a_copy_of_another(genre):
    first, *others = charts_of(genre)
    index = index_of(others)
    assert [draft for draft in drafts_of(first, Random(0)) if index.originals_of(draft)] == []
    assert [a.title for a, b in permutations(others, 2) if originals_of(a, [b])] == []


def test_the_smallest_charts_are_copies_with_any_one_clue_or_wall_less():
    charts = [generate("stostone", "4x4", "easy", seed) for seed in range(6)]
    index = index_of(charts)
    for chart in charts:
        for part in (parts := parts_of(chart)):
            assert chart in index.originals_of(made_of(chart, [each for each in parts if each != part]))
        for turn in every_turn(replace(chart, clues=chart.clues[1:])):
            assert chart in index.originals_of(read_upload(write_link(turn), 16)[0])


def test_an_empty_or_a_ruled_board_is_a_copy_of_nothing():
    index = index_of([*charts_of("stostone"), SMALL.chart])
    for side in (4, 6, 8):
        size, walls = f"{side}x{side}", [e.cells for e in square_grid(side, side).edges if len(e.cells) == 2]
        rows = tuple(wall for wall in walls if wall[1] - wall[0] == side)
        ones = tuple(Clue("number", cell, (1,)) for cell in range(side * side))
        for drawn in ((), (rows,), (tuple(walls),), (tuple(walls), ones)):
            assert index.originals_of(Chart("stostone", size, *drawn)) == []


def test_a_huge_chart_is_known_by_its_middle():
    walls = [edge.cells for edge in square_grid(30, 30).edges if len(edge.cells) == 2]
    huge, other = (Chart("stostone", "30x30", tuple(Random(seed).sample(walls, 800))) for seed in (0, 1))
    assert MOST_SIGNS - 16 < len(signs_of(huge)) <= MOST_SIGNS
    copy = ALTERATIONS["changed, turned, another outline"](huge, Random(0))
    assert originals_of(copy, [other, huge]) == [huge]


def test_the_index_forgets_a_chart_and_gives_its_place_to_another():
    first, second, third = charts_of("stostone")[:3]
    index = Index()
    for name, chart in ((b"a", first), (b"b", second), (b"twin", first)):
        index.add(name, chart)
    assert index.originals_of(first) == [first, first]
    index.remove(b"a")
    index.add(b"c", third)
    assert [index.originals_of(chart) for chart in (first, second, third)] == [[first], [second], [third]]
    for name in list(index.names()):
        index.remove(name)
    index.add(b"b", second)
    assert [index.originals_of(chart) for chart in (first, second, third)] == [[], [second], []]
