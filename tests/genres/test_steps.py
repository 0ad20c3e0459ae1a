"""The steps of every genre, against the answers that clingo finds."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.bits import cells_of, mask_of
from stonefall.puzzle.marks import DIGIT_BASE, WHITE, with_changes
from stonefall.puzzle.progress import undecided_cells
from stonefall.puzzle.reasoning.reasoner import links_of
from stonefall.puzzle.search import random_answer
from stonefall.puzzle.steps import GRADES
from stonefall.setter.collection import collection
from stonefall.setter.generating import generate
from stonefall.setter.solving import hint
from tests.support.charts import chart_of, generated

every_genre = pytest.mark.parametrize("genre", GENRES.values(), ids=list(GENRES))
every_grade = pytest.mark.parametrize(
    "grade", ["easy", "medium", pytest.param("hard", marks=pytest.mark.slow)]
)


def loose_charts(genre, rng):
    """They have many answers, so a step that holds only in some is found out."""
    for grade in ("easy", "medium") * 4:
        chart = generated(genre.id, grade)
        kept = [clue for clue in chart.clues if clue.kind in ("white", "black") or rng.random() < 0.75]
        yield replace(chart, clues=tuple(kept))
    if genre.id == "omni-yajilin":
        yield from (generate(genre.id, "small", "medium", seed) for seed in range(1, 12))
    if genre.id == "stostone":
        for rooms in (
            "aaaabb " * 4 + "cccddd " * 2,
            "aaabbb " * 6 + "cccccc " * 2,
            "aaaaa " * 3 + "bbccc " * 3,
        ):
            yield from (chart_of(rooms, {"a": size}) for size in (5, 7, 9))


def is_right(change, answer):
    slot, mark = change
    return mark == answer[slot] or (mark == WHITE and answer[slot] > DIGIT_BASE)


@every_genre
def test_no_rule_goes_against_an_answer_whatever_part_of_it_is_known(genre):
    rng, used = random.Random(0), Counter()
    for chart in loose_charts(genre, rng):
        reasoner, given = genre.start(chart)
        for _ in range(3):
            answer = random_answer(genre.program(chart), genre.draw(chart).answer_slots, rng.getrandbits(31))
            if answer is None:
                continue
            on, off = reasoner.tidy((0, 0), reasoner.atoms.read(answer))
            for share in (0.1, 0.2, 0.3, 0.5, 0.7, 0.85):
                shown = mask_of(atom for atom in cells_of(on | off) if rng.random() < share)
                state = reasoner.tidy((0, 0), (given[0] | on & shown, given[1] | off & shown))
                for _, found in links_of((*reasoner.easy, *reasoner.medium), state):
                    assert found.on & ~on | found.off & ~off == 0, found.words.reason
                    used[found.technique.name] += 1
                known = reasoner.settle("hard" if share == 0.5 else "medium", state)
                assert known[0] & ~on | known[1] & ~off == 0
    assert {t.name for t in genre.techniques if t.grade != "hard"} == set(used)


@every_genre
@every_grade
def test_hints_alone_finish_a_chart_with_steps_of_just_its_grade(genre, grade):
    chart = generated(genre.id, grade)
    drawing, techniques = genre.draw(chart), {t.name: t for t in genre.techniques}
    marks, grades = drawing.given, set()
    while undecided_cells(drawing, marks):
        step = hint(chart, marks)
        assert step.grade == techniques[step.name].grade
        assert step.focus
        assert step.cost > 0
        assert all(
            is_right(change, chart.answer) and marks[change[0]] != change[1] for change in step.changes
        )
        for part in (*step.chain, step):
            assert ("framed" in part.reason) <= bool(part.framed), part.reason
            assert re.fullmatch(r"[A-Z][^{}]*\.", part.reason)
        marks, grades = with_changes(marks, step.changes), grades | {step.grade}
    assert genre.check(chart, marks) == ()
    assert max(grades, key=GRADES.index) == grade == genre.grade(chart)


@pytest.mark.slow
@every_genre
def test_a_what_if_shows_how_its_supposition_fails(genre):
    chart = generated(genre.id, "hard")
    step = next(step for step in genre.steps(chart, genre.draw(chart).given) if step.name == "What if")
    supposed = next(part for part in step.chain if "Suppose that" in part.reason)
    assert not all(is_right(change, chart.answer) for change in supposed.changes)
    assert (step.chain[-1].supposed, step.chain[-1].changes) == (True, ())


@every_genre
def test_an_easy_chart_opens_with_a_quick_step(genre):
    chart = generated(genre.id, "easy")
    first = hint(chart, genre.draw(chart).given)
    assert {t.name: t.seconds for t in genre.techniques}[first.name] <= 5


def test_a_sum_that_rests_on_notes_says_so():
    chart, genre = collection()["corona"], GENRES["sum-star"]
    step = next(step for step in genre.steps(chart, genre.draw(chart).given) if "7+9" in step.reason)
    assert ("by any notes, only 7+9" in step.reason, [note.text for note in step.notes]) == (
        True,
        ["69", "57"],
    )
