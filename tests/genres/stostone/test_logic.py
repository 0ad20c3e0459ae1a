"""The checker, the clingo rules and the named steps each test the others."""

import random
from itertools import combinations, product

import pytest
from hypothesis import given, settings

from stonefall.genres.stostone.candidate import Candidate
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.genres.stostone.masked import grid_of
from stonefall.genres.stostone.stones import random_stones
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.marks import DARK, WHITE, dark_cells, with_changes
from stonefall.puzzle.reasoning.rule import Contradiction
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


@given(charts())
def test_the_steps_are_sound_on_any_chart_with_walls_inside_rooms(chart):
    darks = [
        mask_of(dark_cells(marks))
        for marks in answers(STOSTONE.program(chart), STOSTONE.count_cells(chart.size), 20)
    ]
    try:
        reasoner, blank = STOSTONE.start(chart)
        dark, white = reasoner.settle("hard", blank)
    except Contradiction:
        assert not darks
    else:
        assert all(dark & ~answer == white & answer == 0 for answer in darks)
        assert (STOSTONE.grade(chart) is None) or len(darks) == 1


def test_the_known_chart_has_its_answer():
    assert solve(SMALL.chart) == [SMALL.answer]


@pytest.mark.slow
@needs_public_charts
def test_each_public_chart_has_exactly_one_solution_which_explained_steps_reach():
    for chart in map(read_chart, (PUBLIC / "links.txt").read_text().split()):
        (answer,) = solve(chart)
        blank = STOSTONE.draw(chart).given
        changes = [change for step in STOSTONE.steps(chart, blank) for change in step.changes]
        assert (STOSTONE.check(chart, answer), with_changes(blank, changes)) == ((), answer)
