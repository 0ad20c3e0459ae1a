"""Models of honest solvers are never in doubt, and scripts are."""

from functools import cache
from itertools import chain, count, repeat
from random import Random

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.setter import planning, plausibility
from stonefall.setter.collection import collection
from stonefall.setter.generating import generate
from stonefall.setter.par import par_ms, whole_path
from stonefall.setter.solving import with_answer
from tests.support.pastes import cuts, padded
from tests.support.solvers import (
    EMPTY,
    answer_of,
    bunched,
    by_another_route,
    by_hand,
    delayed,
    drags,
    fill,
    full_only,
    patch_by_patch,
    step_by_step,
    then_fill,
    timed,
    very_fast_person,
    with_second_thoughts,
)

pytestmark = pytest.mark.slow
MINUTES = 300_000
SEEDS = 3


@cache
def path_of(chart):
    return list(whole_path(chart))


par_of = cache(par_ms)


@pytest.fixture(autouse=True)
def _remember_paths(monkeypatch):
    monkeypatch.setattr(planning, "whole_path", path_of)


@cache
def charts_of(genre):
    """The collection's, and a new one of each further size."""
    charts = [with_answer(chart) for chart in collection().values() if chart.genre == genre]
    sizes = [size for size in GENRES[genre].sizes if "-" not in size and size not in {c.size for c in charts}]
    return [*charts, *(generate(genre, size, "medium", 0) for size in sizes)]


def every_chart():
    return [chart for genre in GENRES for chart in charts_of(genre)]


@pytest.fixture(params=GENRES)
def charts(request):
    return charts_of(request.param)


def doubt(chart, strokes):
    return next(chain(*plausibility.doubts_about(chart, strokes, strokes[-1][0], par_of)), None)


def one_by_one(chart, changes, pause_ms, wait_ms=MINUTES):
    strokes = [[change] for change in changes]
    return [
        (wait_ms + ms, stroke) for ms, stroke in timed([*strokes, *fill(chart, strokes)], repeat(pause_ms))
    ]


def at_once(strokes, wait_ms=3 * MINUTES):
    return timed(strokes, chain([wait_ms], repeat(10)))


def in_five_seconds(strokes):
    return timed(strokes, repeat(5000 // len(strokes)))


def slowly(strokes):
    return timed(strokes, chain([3 * MINUTES], repeat(2000)))


def pastes(chart, changes):
    """Each cut by its name, in its own order and in a random one."""
    random = Random(0)
    for name, strokes in cuts(chart, changes, random).items():
        yield name, then_fill(chart, strokes)
        yield name, then_fill(chart, random.sample(strokes, len(strokes)))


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


def test_no_way_of_marking_is_in_doubt_when_the_connection_is_lost(charts):
    for chart in charts:
        random, path = Random(0), path_of(chart)
        route, fast = by_another_route(chart, path, random), very_fast_person(chart, path, random)
        steps = then_fill(chart, step_by_step(chart, path))
        solves = {
            "drags": at_once(steps),
            "second thoughts": at_once(with_second_thoughts(chart, steps, random)),
            "whole patches": at_once(patch_by_patch(chart, route)),
            "no empty marks": one_by_one(chart, full_only(route), 0, 3 * MINUTES),
            "fast, from the start": delayed(fast, 0, fast[-1][0]),
            "fast, in the middle": delayed(fast, 0.1 * fast[-1][0], 0.9 * fast[-1][0]),
        }
        assert [name for name, strokes in solves.items() if doubt(chart, strokes)] == [], chart.title


def test_an_answer_copied_from_paper_by_hand_is_not_in_doubt(charts):
    for chart in charts:
        answer, wait_ms = answer_of(chart), par_of(chart) // 8
        solves = {
            "by rows": one_by_one(chart, answer, 200, wait_ms),
            "in any order": one_by_one(chart, Random(0).sample(answer, len(answer)), 200, wait_ms),
            "no empty marks": one_by_one(chart, full_only(answer), 200, wait_ms),
            "unsteady connection": bunched(one_by_one(chart, answer, 200, wait_ms), 500),
            "drags": by_hand(then_fill(chart, drags(chart, answer)), wait_ms),
            "drags, then Fill rest": by_hand(then_fill(chart, drags(chart, full_only(answer))), wait_ms),
        }
        assert [name for name, strokes in solves.items() if doubt(chart, strokes)] == [], chart.title


def test_a_fill_that_the_page_makes_with_the_last_mark_costs_a_hand_nothing(charts):
    for chart in charts:
        drawing = GENRES[chart.genre].draw(chart)
        left = {(cell, drawing.fill) for cell in range(len(drawing.cells))}
        marks = [[change] for change in full_only(answer_of(chart)) if tuple(change) not in left]
        made = by_hand(marks, par_of(chart) // 8)
        strokes = [*made, (made[-1][0], tuple(change for change in answer_of(chart) if change in left))]
        assert doubt(chart, strokes) is None, chart.title
        assert plausibility._Run(chart, strokes, made[-1][0])._advances[-1].effort.ms == 0


def test_an_answer_in_up_to_five_strokes_is_pasted_whatever_the_order_the_pace_and_the_padding(charts):
    for chart in charts:
        for name, strokes in pastes(chart, answer_of(chart)):
            if name.split()[0] in ("1", "2", "3", "5"):
                for pace in (at_once, in_five_seconds, slowly):
                    assert doubt(chart, pace(strokes)) == "pasted", (chart.title, name)
                assert doubt(chart, slowly(padded(strokes))) == "pasted", (chart.title, name)


def test_no_cut_of_the_answer_passes_without_time_to_solve_it(charts):
    for chart in charts:
        for changes in (answer_of(chart), full_only(answer_of(chart))):
            for name, strokes in pastes(chart, changes):
                assert doubt(chart, at_once(strokes, 200)), (chart.title, name)
                if par_of(chart) > 75_000:
                    assert doubt(chart, in_five_seconds(strokes)), (chart.title, name)


def test_most_cuts_into_ten_strokes_rows_or_rooms_are_in_doubt_even_after_a_wait():
    doubts = [
        doubt(chart, at_once(strokes))
        for chart in every_chart()
        for name, strokes in pastes(chart, answer_of(chart))
        if name in ("10 parts", "10 scattered", "rows", "rooms")
    ]
    assert doubts.count(None) < 0.03 * len(doubts)


def test_scattered_dark_cells_in_two_strokes_and_then_fill_rest_are_pasted_even_after_a_wait(charts):
    for chart in charts:
        strokes = cuts(chart, full_only(answer_of(chart)), Random(0))["2 scattered"]
        assert doubt(chart, slowly(then_fill(chart, strokes))) == "pasted", chart.title


def test_neither_a_pause_nor_padding_hides_a_rush(charts):
    for chart in charts:
        typed = one_by_one(chart, answer_of(chart), 10)
        halves = [(ms + MINUTES * (2 * i >= len(typed)), stroke) for i, (ms, stroke) in enumerate(typed)]
        assert doubt(chart, halves) == "reading-order", chart.title
        assert doubt(chart, at_once(padded([stroke for _, stroke in typed]))) == "reading-order", chart.title


def test_painting_the_board_and_then_erasing_or_repainting_the_wrong_cells_is_a_paste_too():
    chart = charts_of("stostone")[-1]
    answer = answer_of(chart)
    white, dark = ([(slot, value) for slot, _ in answer] for value in (WHITE, DARK))
    erasing = [(slot, UNDECIDED) for slot, value in answer if value == DARK]
    assert doubt(chart, slowly([dark, white, full_only(answer)])) == "pasted"
    assert doubt(chart, slowly([white, erasing, full_only(answer)])) == "pasted"


def test_the_doubts_that_need_no_reasoning_come_before_any_is_done(monkeypatch):
    chart = charts_of("stostone")[-1]
    strokes = at_once(cuts(chart, answer_of(chart), Random(0))["10 parts"], 0)
    monkeypatch.delattr(Reasoner, "tidy")
    plain, _ = plausibility.doubts_about(chart, strokes, strokes[-1][0], pytest.fail)
    assert list(plain) == ["pasted", "reading-order", "too-fast"]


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
        assert doubt(chart, strokes) in ("too-fast", "reading-order", "pasted"), chart.title


def test_most_shuffled_answers_are_in_doubt_even_after_a_wait():
    charts = every_chart()
    doubts = [doubt(c, one_by_one(c, Random(0).sample(answer_of(c), len(answer_of(c))), 20)) for c in charts]
    assert doubts.count("out-of-order") > 0.6 * len(charts)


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
