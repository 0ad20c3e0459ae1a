"""Models of honest solvers are never in doubt, and scripts are."""

from functools import cache
from itertools import count, repeat
from random import Random

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.setter import planning, plausibility
from stonefall.setter.collection import collection
from stonefall.setter.par import par_ms, whole_path
from stonefall.setter.solving import with_answer
from tests.support.solvers import EMPTY, answer_of, by_another_route, fill, timed, very_fast_person

pytestmark = pytest.mark.slow
MINUTES = 300_000
SEEDS = 3


@cache
def path_of(chart):
    return list(whole_path(chart))


@pytest.fixture(autouse=True)
def _remember_paths(monkeypatch):
    monkeypatch.setattr(planning, "whole_path", path_of)
    monkeypatch.setattr(plausibility, "par_ms", cache(par_ms))


@cache
def charts_of(genre):
    return [with_answer(chart) for chart in collection().values() if chart.genre == genre]


@pytest.fixture(params=GENRES)
def charts(request):
    return charts_of(request.param)


def doubt(chart, strokes):
    return next(plausibility.doubts_about(chart, strokes, strokes[-1][0]), None)


def one_by_one(chart, changes, pause_ms, wait_ms=MINUTES):
    strokes = [[change] for change in changes]
    return [
        (wait_ms + ms, stroke) for ms, stroke in timed([*strokes, *fill(chart, strokes)], repeat(pause_ms))
    ]


def test_the_collection_and_the_seeds_make_over_200_solves_for_each_model():
    assert len(collection()) * SEEDS > 200


def test_no_computer_and_no_very_fast_person_is_in_doubt(charts):
    for chart in charts:
        for seed in range(SEEDS):
            plans = planning.plans(chart, [1, 2, 3, 4, 5], str(seed))
            solves = [
                *([move for move in plan if move[1]] for plan in plans),
                very_fast_person(chart, path_of(chart), Random(seed)),
            ]
            assert [doubt(chart, strokes) for strokes in solves] == [None] * 6, chart.title


def test_a_solve_that_arrives_all_at_once_after_a_lost_connection_is_not_in_doubt(charts):
    for chart in charts:
        for seed in range(SEEDS):
            route = by_another_route(chart, path_of(chart), Random(seed))
            assert doubt(chart, one_by_one(chart, route, 20, 3 * MINUTES)) is None, chart.title


def test_an_answer_copied_from_paper_by_hand_is_not_in_doubt(charts):
    for chart in charts:
        assert doubt(chart, one_by_one(chart, answer_of(chart), 200)) is None, chart.title


@pytest.mark.parametrize("wait_ms", [500, MINUTES])
def test_a_pasted_answer_and_one_typed_in_reading_order_by_a_machine_always_are(charts, wait_ms):
    for chart in charts:
        answer = answer_of(chart)
        whole = [*answer, *(change for stroke in fill(chart, [answer]) for change in stroke)]
        assert doubt(chart, [(wait_ms, tuple(whole))]) == "pasted", chart.title
        for typed in (answer, [change for change in answer if change[1] not in EMPTY]):
            for pause_ms in (0, 50):
                assert doubt(chart, one_by_one(chart, typed, pause_ms, wait_ms)) == "reading-order", (
                    chart.title
                )


def test_deducing_in_no_time_is_in_doubt(charts):
    for chart in charts:
        strokes = timed([step.changes for step in path_of(chart)], repeat(15))
        assert doubt(chart, strokes) in ("too-fast", "reading-order"), chart.title


def test_most_shuffled_answers_are_in_doubt_even_after_a_wait():
    charts = [chart for genre in GENRES for chart in charts_of(genre)]
    doubts = [doubt(c, one_by_one(c, Random(0).sample(answer_of(c), len(answer_of(c))), 20)) for c in charts]
    assert doubts.count("out-of-order") > len(charts) / 2


def test_pasting_the_stones_alone_is_seen_but_painting_everything_dark_first_or_undoing_a_restart_is_not():
    chart = charts_of("stostone")[8]
    answer, seconds = answer_of(chart), count(1000, 1000)
    dark = [change for change in answer if change[1] == DARK]
    assert doubt(chart, timed([dark, *fill(chart, [dark])], [MINUTES, 900])) == "pasted"
    whitening = [[change] for change in answer if change[1] == WHITE]
    assert doubt(chart, timed([[(slot, DARK) for slot, _ in answer], *whitening], seconds)) is None
    restart = [(slot, UNDECIDED) for slot, _ in answer[:-1]]
    strokes = [*([change] for change in answer[:-1]), restart, answer[:-1], answer[-1:]]
    assert doubt(chart, timed(strokes, seconds)) is None
