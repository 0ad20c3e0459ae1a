"""Runs with planted stalls, on a real chart's path."""

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, EMPTY_MARKS, WHITE
from stonefall.puzzle.steps import Step
from stonefall.race.record.heat import heat_of
from stonefall.race.record.review import review
from stonefall.setter.par import whole_path
from tests.support.charts import built_in

CHART = built_in("stostone")[1]
DRAWING = GENRES["stostone"].draw(CHART)


def step(*changes, cost=1):
    return Step("A step", "", changes, (), cost=cost)


ANSWER = (DARK, WHITE, DARK, DARK, *[WHITE] * (len(DRAWING.cells) - 4))
PATH = [step((0, DARK)), step((1, WHITE), cost=30), step((2, DARK)), step((3, DARK))]


def heat(*runs, path=PATH, drawing=DRAWING, answer=ANSWER):
    """A run is its strokes, each after a pause in seconds. An empty stroke only takes time."""
    reviewed = []
    for run in runs:
        strokes, ms = [], 0
        for pause_s, changes in run:
            ms += 1000 * pause_s
            strokes += [(ms, tuple(changes))] if changes else []
        reviewed.append((review(drawing, strokes, ms, [answer] if answer else []), strokes))
    return heat_of(drawing, path, reviewed, "people")


def pausing(*pauses_s, path=PATH):
    return [(pause_s, each.changes) for pause_s, each in zip(pauses_s, path, strict=True)]


def test_places_are_ranked_by_how_many_stalled_so_that_one_absence_is_not_the_hottest():
    found = heat(pausing(1, 10, 1, 1), pausing(1, 20, 1, 1), pausing(1, 60, 1, 1), pausing(1, 1, 1, 900))
    assert [(p.cells, p.stalled, p.median_ms) for p in found.hottest] == [
        ((1,), 3, 20_000),
        ((3,), 1, 900_000),
    ]
    assert (found.boards, found.stalled[:5]) == (4, (0, 3, 0, 1, 0))
    assert (found.hottest[0].step, found.hottest[0].marks[:3]) == (PATH[1], (DARK, 0, 0))


def test_someone_who_only_shades_stalls_at_the_hard_white_cell_that_they_never_wrote():
    assert heat([(1, [(0, DARK)]), (40, [(2, DARK)])]).stalled[:3] == (0, 1, 0)


def test_someone_who_never_went_on_stalls_where_they_could_have():
    assert heat([*pausing(1, 1, 1, 1)[:3], (40, [])]).stalled[:4] == (0, 0, 0, 1)


def test_stalls_with_a_wrong_mark_on_the_board_are_at_that_mark_and_count_once():
    found = heat([(1, [(3, WHITE)]), (1, [(0, DARK)]), (10, [(1, WHITE)]), (20, [(2, DARK)])])
    assert [(p.cells, p.stalled, p.wrong, p.median_ms) for p in found.hottest] == [((3,), 1, 1, 30_000)]
    assert found.mistakes[:4] == found.stalled[:4] == (0, 0, 0, 1)


def test_with_no_known_answer_a_place_is_a_cell_and_has_no_step():
    found = heat(pausing(1, 1, 30, 1), [(30, [])], path=[], answer=None)
    assert [(p.cells, p.step, p.marks) for p in found.hottest] == [((2,), None, DRAWING.given)]


@pytest.mark.parametrize("genre", GENRES)
def test_a_planted_stall_is_found_in_every_genre(genre):
    chart = built_in(genre)[1]
    path, drawing = list(whole_path(chart)), GENRES[genre].draw(chart)
    planted = [s for s in path if any(mark not in EMPTY_MARKS for _, mark in s.changes)][-1]
    run = pausing(*(30 if each is planted else 1 for each in path), path=path)
    found = heat(run, run, path=path, drawing=drawing, answer=chart.answer)
    (place,) = found.hottest
    assert (place.step, place.stalled) == (planted, 2)
    assert [cell for cell, count in enumerate(found.stalled) if count] == list(place.cells)
