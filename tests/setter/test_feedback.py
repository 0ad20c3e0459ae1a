"""A setter's feedback is exactly right, against enumeration on the smallest boards."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations, count, islice, product
from random import Random

import pytest

from stonefall.genres import GENRES
from stonefall.genres.kropki_switch.board import layout_of
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.inquiry import Agreement, TimeIsUp
from stonefall.puzzle.marks import DARK, WHITE, with_changes
from stonefall.puzzle.search import answers
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.feedback.clues import switched_program
from stonefall.setter.par import par_ms
from stonefall.setter.solving import solve
from tests.support.charts import SMALL, built_in, chart_of
from tests.support.outlines import SHAPEABLE, random_chart, random_size

every_genre = pytest.mark.parametrize("genre", GENRES.values(), ids=list(GENRES))


def smallest(genre):
    return Chart(genre.id, "3x4" if genre.id == "stostone" else "tiny")


def with_random_clue(genre, chart, rng):
    tiling = genre.tiling(chart.size)
    for _ in range(1000):
        name, kind = rng.choice(list(genre.kinds.items()))
        values = tuple(rng.randrange(rng.choice([3, 5, 12, 30])) for _ in range(rng.randrange(3)))
        clue = Clue(name, rng.randrange(len(kind.places(tiling))), values)
        with suppress(ChartError):
            genre.validate(richer := replace(chart, clues=(*chart.clues, clue)))
            return richer
    return chart


def without(chart, *clues):
    return replace(chart, clues=tuple(clue for clue in chart.clues if clue not in clues))


def from_nothing(genre, rng):
    """As a setter would go: more clues while there are answers, and one fewer when there is none."""
    chart = smallest(genre)
    sides = [edge.cells for edge in genre.tiling(chart.size).edges if len(edge.cells) == 2]
    while True:
        walls = rng.sample(sides, rng.choice([0, 2, len(sides) // 2]) * genre.has_walls)
        chart = replace(chart, clues=(), walls=walls)
        for _ in range(14):
            yield chart
            if solve(chart):
                chart = with_random_clue(genre, chart, rng)
            elif chart.clues:
                chart = without(chart, rng.choice(chart.clues))
            else:
                break


def around(finished, rng):
    genre, barest = GENRES[finished.genre], finished
    for clue in rng.sample(finished.clues, len(finished.clues)):
        if len(solve(without(barest, clue))) == 1:
            barest = without(barest, clue)
    while True:
        yield finished
        yield without(barest, rng.choice(barest.clues))
        yield with_random_clue(genre, without(barest, rng.choice(barest.clues)), rng)
        yield with_random_clue(genre, finished, rng)


def drafts(genre, rng):
    empty = smallest(genre)
    if genre.draw(empty).digits:
        # An empty board has too many answers to list.
        return around(next(filter(None, (genre.generate(genre, "tiny", "easy", rng) for _ in count()))), rng)
    if genre.id in ("tapa-loop", "omni-yajilin"):
        # The smallest board has room for just one loop.
        return around(replace(built_in(genre.id)[1], answer=None), rng)
    return from_nothing(genre, rng)


def some_answers(chart, most):
    genre = GENRES[chart.genre]
    return answers(genre.program(chart), genre.draw(chart).answer_slots, most)


@cache
def listed_by_solver(chart):
    return sorted(some_answers(chart, most=0))


@cache
def listed_by_checker(chart):
    genre = GENRES[chart.genre]
    markings = product((DARK, WHITE), repeat=genre.draw(chart).answer_slots)
    return [marks for marks in markings if not genre.check(chart, marks)]


def keeping(chart, clues):
    """The charts that have these clues and any of the others, the emptiest and the fullest first."""
    others = without(chart, *clues).clues
    for size in sorted(range(len(others) + 1), key=lambda size: min(size, len(others) - size)):
        yield from (without(chart, *dropped) for dropped in combinations(others, size))


def has_answer_with_clues_to_come(chart):
    genre = GENRES[chart.genre]
    return answers(genre.program(chart) + genre.with_clues_to_come, genre.draw(chart).answer_slots, 1)


def assert_right(chart, every_answer):
    feedback, found = feedback_on(chart), every_answer(chart)
    marks_by_slot = list(enumerate(map(set, zip(*found, strict=True))))
    assert (feedback.answers, feedback.cut_short) == (min(len(found), 2), ())
    assert feedback.open == tuple(slot for slot, marks in marks_by_slot if len(marks) > 1)
    assert feedback.forced == tuple((slot, *marks) for slot, marks in marks_by_slot if len(marks) == 1)
    if found:
        assert feedback.conflict == ()
    else:
        assert set(feedback.conflict) <= set(chart.clues)
        assert not any(map(solve, islice(keeping(chart, feedback.conflict), 6)))
        has_answer = solve if feedback.lacks_clues else has_answer_with_clues_to_come
        assert not has_answer(chart)
        for clue in feedback.conflict:
            assert any(map(has_answer, keeping(without(chart, clue), set(feedback.conflict) - {clue})))
    spare = (clue for clue in chart.clues if len(found) == 1 and solve(without(chart, clue)) == found)
    assert feedback.needless == tuple(spare)
    return feedback.answers


def assert_right_on_drafts(genre, seed, least):
    seen = Counter()
    for chart in islice(drafts(genre, Random(seed)), 100):
        seen[assert_right(chart, listed_by_solver)] += 1
        if len(seen) == 3 and seen.total() >= least:
            return
    pytest.fail(f"Not every count of answers came up: {seen}")


@every_genre
def test_open_slots_conflicts_and_needless_clues_are_exact(genre):
    assert_right_on_drafts(genre, 0, 4)


@pytest.mark.slow
@every_genre
def test_they_are_exact_on_many_more_drafts_and_by_the_checker_alone(genre):
    assert_right_on_drafts(genre, 1, 30)
    if not genre.draw(smallest(genre)).digits:
        for chart in islice(from_nothing(genre, Random(2)), 10):
            assert_right(chart, listed_by_checker)


@pytest.mark.slow
@pytest.mark.parametrize("genre", SHAPEABLE.values(), ids=list(SHAPEABLE))
def test_they_are_exact_on_outlines_that_are_not_generated(genre):
    rng, units = Random(0), {"sum-star": 1, "kropki-switch": 2, "tapa-loop": 24}.get(genre.id, 12)
    found = (random_chart(genre, rng, random_size(genre, rng, units)) for _ in range(300))
    few = (chart for chart, _ in filter(None, found) if len(some_answers(chart, 200)) < 200)
    charts = list(islice(few, 3))
    assert charts
    for chart in charts:
        assert_right(chart, listed_by_solver)
        assert_right(with_random_clue(genre, chart, rng), listed_by_solver)


@every_genre
def test_a_clue_that_is_switched_off_is_as_good_as_gone(genre):
    _, chart = built_in(genre.id)
    program, slots = switched_program(genre, chart), len(chart.answer)
    for gone in (None, 0, len(chart.clues) - 1):
        switches = "".join(f":- {'not ' * (n != gone)}on({n})." for n in range(len(chart.clues)))
        barer = chart if gone is None else without(chart, chart.clues[gone])
        found = answers(program + switches, slots)
        assert len(found) == len(solve(barer))
        assert not any(genre.check(barer, marks) for marks in found)


@every_genre
def test_one_answer_comes_with_its_grade_par_and_path(genre):
    _, chart = built_in(genre.id)
    feedback = feedback_on(replace(chart, answer=None, difficulty=None))
    assert (feedback.answers, feedback.grade, feedback.par_ms) == (1, chart.difficulty, par_ms(chart))
    marks = with_changes(genre.draw(chart).given, [c for step in feedback.path for c in step.changes])
    assert not genre.check(chart, marks)
    hardest = feedback.path[feedback.hardest]
    assert hardest.grade == chart.difficulty
    assert hardest.cost == max(step.cost for step in feedback.path if step.grade == chart.difficulty)


def test_a_large_kurokuron_region_has_the_same_answers_without_its_list_of_motions(monkeypatch):
    charts = [
        *[Chart("kurokuron", "tiny", (), clues) for clues in ((), (Clue("arrow", 0, (2, 1)),))],
        built_in("kurokuron")[1],
    ]
    listed = list(map(listed_by_solver, charts))
    monkeypatch.setattr("stonefall.genres.kurokuron.program.MOST_CELLS_FOR_MOTIONS", 0)
    assert list(map(listed_by_solver.__wrapped__, charts)) == listed
    assert max(map(len, listed)) > 1


def test_a_brief_check_says_what_it_left_out():
    brief = feedback_on(SMALL.chart, brief=True)
    assert (brief.left_out, brief.path, brief.par_ms) == (("needless", "path"), (), None)
    assert brief.grade == feedback_on(SMALL.chart).grade is not None


def test_kropki_digits_that_only_want_a_dot_are_told_apart_from_a_conflict():
    genre = GENRES["kropki-switch"]
    layout = layout_of(genre.tiling("small"))
    edge, (a, b) = next(pair for pair in layout.pairs.items() if pair[1][0] in layout.blocks[0])
    undotted = Chart(genre.id, "small", (), (Clue("digit", a, (4,)), Clue("digit", b, (5,))))
    feedback = feedback_on(undotted)
    assert (feedback.answers, feedback.lacks_clues) == (0, True)
    assert solve(replace(undotted, clues=(*undotted.clues, Clue("white", edge))))

    twice = {Clue("digit", cell, (7,)) for cell in layout.blocks[-1][:2]}
    feedback = feedback_on(replace(undotted, clues=(*undotted.clues, *twice)))
    assert (feedback.lacks_clues, set(feedback.conflict)) == (False, twice)


def test_no_clue_is_blamed_for_walls_that_have_no_answer():
    feedback = feedback_on(chart_of("abc def", {"a": 1}))
    assert (feedback.answers, feedback.conflict, feedback.cut_short) == (0, (), ())


@pytest.mark.parametrize(
    "chart",
    [
        SMALL.chart,
        without(SMALL.chart, *SMALL.chart.clues),
        chart_of("aabb aabb cccc cccc", {"a": 4, "b": 4}),
    ],
    ids=["one", "several", "none"],
)
def test_whenever_the_time_runs_out_nothing_partial_passes_for_exact(chart):
    whole, fields = feedback_on(chart), {"open": ["open", "forced"], "path": ["path", "par_ms", "hardest"]}
    for looks in count():
        asked = count()
        feedback = feedback_on(chart, lambda: next(asked) < looks)  # noqa: B023
        if not feedback.cut_short:
            break
        if feedback.answers is None:
            assert (feedback.open, feedback.forced) == (None, ())
            continue
        for part in {"answers", "open", "conflict", "grade", "needless", "path"} - set(feedback.cut_short):
            assert all(getattr(feedback, name) == getattr(whole, name) for name in fields.get(part, [part]))
        assert set(feedback.needless) <= set(whole.needless)
        assert set(feedback.conflict) >= set(whole.conflict)
    assert (feedback, looks > 0) == (whole, True)


def test_open_is_null_when_the_search_stops_among_several_answers(monkeypatch):
    chart, search = Chart("kurotto", "tiny"), Agreement.search

    def stop_late(agreement):
        search(agreement)
        raise TimeIsUp

    monkeypatch.setattr(Agreement, "search", stop_late)
    feedback = feedback_on(chart)
    assert (feedback.answers, feedback.open, feedback.cut_short) == (2, None, ("open",))
    assert feedback.open_so_far == tuple(range(12))
    assert feedback_on(SMALL.chart).answers is None
