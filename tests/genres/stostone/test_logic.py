"""The checker, the clingo rules and the named steps each test the others."""

import random
from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings

from stonefall.genres.stostone.candidate import Candidate
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.genres.stostone.logic.explain import STEP_WORDS
from stonefall.genres.stostone.logic.masked import Contradiction, grid_of, masked_chart
from stonefall.genres.stostone.logic.reasoner import STEPS, deductions, settle
from stonefall.genres.stostone.stones import random_stones
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.marks import DARK, WHITE, dark_cells
from stonefall.puzzle.search import answers
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve
from tests.support.charts import PUBLIC, SMALL, chart_of, charts, needs_public_charts


def all_answers(chart):
    return answers(STOSTONE.program(chart), STOSTONE.count_cells(chart.size), most=0)


def brute_force(chart):
    """Tries every marking whose columns are half Dark, as no other can fit."""
    width, height = map(int, chart.size.split("x"))
    for columns in product(combinations(range(height), height // 2), repeat=width):
        marks = tuple(DARK if y in columns[x] else WHITE for y in range(height) for x in range(width))
        if not STOSTONE.check(chart, marks):
            yield marks


def loose_chart(rng, width, height):
    """Has at least one answer, and often many."""
    grid = grid_of(width, height)
    candidate = Candidate.around(grid, random_stones(grid, rng), rng)
    for index in rng.sample(range(len(candidate.areas)), len(candidate.areas) // 2):
        candidate = candidate.without_number(index)
    return candidate.chart("easy")


@settings(max_examples=60)
@given(charts(max_side=4))
def test_clingo_finds_just_what_brute_force_finds_on_any_small_chart(chart):
    assert sorted(all_answers(chart)) == sorted(brute_force(chart))


@pytest.mark.parametrize(("width", "height"), [(4, 4), (2, 6), (3, 6), (2, 8)])
def test_clingo_finds_just_what_brute_force_finds_on_solvable_charts(width, height):
    for seed in range(3):
        chart = loose_chart(random.Random(seed), width, height)
        assert sorted(all_answers(chart)) == sorted(brute_force(chart)) != []


def test_a_wall_inside_a_room_can_settle_a_chart():
    assert len(all_answers(chart_of("aa aa"))) == 2
    assert solve(chart_of("aa aa", walls=[(0, 1)])) == [(WHITE, WHITE, DARK, DARK)]


def test_every_step_keeps_every_answer():
    """From marks that some answers share, a step may decide only what all those answers agree on."""
    rng, used = random.Random(0), Counter()
    for size in [(4, 4), (5, 4), (4, 6), (6, 6), (6, 6), (5, 8)] * 8:
        chart = loose_chart(rng, *size)
        masked, darks = masked_chart(chart), [mask_of(dark_cells(marks)) for marks in all_answers(chart)]
        cells = size[0] * size[1]
        for _ in range(8):
            shown, truth = mask_of(rng.sample(range(cells), rng.randrange(cells * 2 // 3))), rng.choice(darks)
            fitting = [dark for dark in darks if dark & shown == truth & shown]
            for step in STEPS["hard"]:
                for found in step(masked, truth & shown, ~truth & shown):
                    assert all(found.dark & ~dark == found.white & dark == 0 for dark in fitting), found
                    used[found.step] += bool((found.dark | found.white) & ~shown)
    assert all(used[name] >= 10 for name in STEP_WORDS), used


@given(charts())
def test_the_steps_are_sound_on_any_chart_with_walls_inside_rooms(chart):
    darks = [
        mask_of(dark_cells(marks))
        for marks in answers(STOSTONE.program(chart), STOSTONE.count_cells(chart.size), 20)
    ]
    try:
        dark, white = settle(masked_chart(chart), "hard")
    except Contradiction:
        assert not darks
    else:
        assert all(dark & ~answer == white & answer == 0 for answer in darks)
        assert (STOSTONE.grade(chart) is None) or len(darks) == 1


def test_single_steps_end_where_the_fast_way_ends():
    rng = random.Random(1)
    for grade in list(STEPS) * 6:
        masked = masked_chart(loose_chart(rng, 6, 6))
        found = list(deductions(masked, grade))
        assert (sum(step.dark for step in found), sum(step.white for step in found)) == settle(masked, grade)


def test_the_known_chart_has_its_answer():
    assert solve(SMALL.chart) == [SMALL.answer]


@needs_public_charts
def test_each_public_chart_has_exactly_one_solution():
    for link in (PUBLIC / "links.txt").read_text().split():
        (marks,) = solve(read_chart(link))
        assert STOSTONE.check(read_chart(link), marks) == ()
