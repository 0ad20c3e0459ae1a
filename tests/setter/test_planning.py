"""The plans of computer opponents."""

from itertools import pairwise
from statistics import median

import pytest

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE, with_changes
from stonefall.puzzle.progress import undecided_cells
from stonefall.setter.generating import generate
from stonefall.setter.par import par_ms, whole_path
from stonefall.setter.planning import levels_near, plans
from tests.support.charts import generated

LEVELS = (1, 2, 3, 4, 5)


def erasures(plan):
    return sum(value == UNDECIDED for _, changes in plan for _, value in changes)


@pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)
def test_every_plan_is_legal_and_solves_its_chart(genre):
    chart = generated(genre.id, "easy")
    drawing, made = genre.draw(chart), plans(chart, (*LEVELS, *[1] * 15), "seed")
    for plan in made:
        marks = drawing.given
        for _, changes in plan:
            assert changes or drawing.can_drop
            for slot, value in changes:
                assert value <= drawing.slots[slot]
                assert drawing.given[slot] == UNDECIDED
                assert not (value in (DARK, WHITE) and slot in drawing.unshaded)
            marks = with_changes(marks, changes)
        assert not undecided_cells(drawing, marks)
        assert not genre.check(chart, marks)
        assert all(before[0] < after[0] for before, after in pairwise(plan))
    assert sum(map(erasures, made)) > 0
    assert erasures(made[3]) == erasures(made[4]) == 0


def test_a_seed_fixes_the_plans_and_two_of_one_level_differ():
    chart = generated(MAIN_GENRE.id)
    one, two = plans(chart, (3, 3), "seed")
    assert plans(chart, (3, 3), "seed") == (one, two)
    assert [changes for _, changes in one] != [changes for _, changes in two]
    assert one[-1][0] != two[-1][0]


def test_a_computer_pauses_before_hard_steps_and_drops_now_and_then():
    chart = generated(MAIN_GENRE.id)
    grades = {slot: step.grade for step in whole_path(chart) for slot, _ in step.changes}
    longest, drops = {"easy": [], "medium": []}, []
    steps = {slot: place for place, step in enumerate(whole_path(chart)) for slot, _ in step.changes}
    for plan in plans(chart, [4] * 20, "seed"):
        drops.append(sum(not changes for _, changes in plan))
        begun = set()
        for (before, _), (at, changes) in pairwise(plan):
            if changes and steps[changes[0][0]] not in begun:
                begun.add(steps[changes[0][0]])
                longest[grades[changes[0][0]]].append(at - before)
    assert median(longest["medium"]) > 3 * median(longest["easy"])
    assert 0.5 < sum(drops) / len(drops) < 3


@pytest.mark.parametrize(("of_par", "levels"), [(9, (1, 2)), (2, (2, 3)), (1, (4, 5)), (0.2, (4, 5))])
def test_the_levels_near_a_pace_lie_on_either_side_of_it(of_par, levels):
    chart = generated(MAIN_GENRE.id)
    assert levels_near([(chart, round(of_par * par_ms(chart)))]) == levels


@pytest.mark.slow
def test_over_fifty_charts_each_level_is_clearly_faster_than_the_one_before():
    genres, times = list(GENRES.values()), []
    for seed in range(50):
        genre = genres[seed % len(genres)]
        chart = generate(genre.id, genre.sizes[0], ("easy", "medium")[seed % 2], str(seed))
        times.append([plan[-1][0] for plan in plans(chart, LEVELS, str(seed))])
    medians = [median(of_level) for of_level in zip(*times, strict=True)]
    print("median ms by level:", medians)
    assert all(faster < 0.8 * slower for slower, faster in pairwise(medians))
