"""The public progress of a board: what it counts, and what it must not tell."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.progress_bars import MIXED, hits
from stonefall.genres import GENRES
from stonefall.puzzle.ceilings import ceilings
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.puzzle.yardstick import NEARLY, is_firm
from stonefall.setter.collection import collection
from stonefall.setter.solving import with_answer
from tests.support.charts import blank_board, built_in, generated
from tests.support.solvers import answer_of
from tests.support.table import Table

every_genre = pytest.mark.parametrize("genre", GENRES)
EXACT = ("stostone", "omni-yajilin", "sum-star", "kropki-switch")


def progress(chart, changes):
    """As a rival is sent it."""
    table = Table("ana", "ben", chart=chart).start()
    if changes:
        table.stroke("ben", changes)
    return table.view("ana").racers["ben"].progress


def firm_marks(chart):
    return [change for change in answer_of(chart) if is_firm(change[1])]


def random_changes(drawing, rng, share):
    """Legal ones."""
    slots = [slot for slot, highest in enumerate(drawing.slots) if highest and not drawing.given[slot]]
    return tuple(
        (slot, rng.randint(WHITE + 1 if slot in drawing.unshaded else UNDECIDED, drawing.slots[slot]))
        for slot in rng.sample(slots, max(1, round(share * len(slots))))
    )


@every_genre
def test_it_begins_at_nothing_and_rises_and_only_a_solve_is_one(genre):
    chart = generated(genre)
    firm = firm_marks(chart)
    bars = [progress(chart, firm[:count]) for count in (0, 1, len(firm) // 2, len(firm) - 1)]
    assert bars[0] == 0 < bars[1] < bars[2] < bars[3] <= NEARLY
    assert bars[3] > 0.75
    assert progress(chart, answer_of(chart)) == 1


@every_genre
def test_white_cells_crosses_and_pencil_marks_count_for_nothing(genre):
    chart = generated(genre)
    drawing, firm = GENRES[genre].draw(chart), firm_marks(chart)[::2]
    notes = [change for change in answer_of(chart) if not is_firm(change[1])]
    notes += [(slot, top) for slot, top in enumerate(drawing.slots) if top and slot >= drawing.answer_slots]
    assert progress(chart, firm + notes) == progress(chart, firm)


@every_genre
def test_shading_or_filling_the_whole_board_does_not_lead(genre):
    chart = generated(genre)
    drawing, firm = GENRES[genre].draw(chart), firm_marks(chart)
    cells = [
        cell for cell in range(len(drawing.cells)) if not (drawing.given[cell] or cell in drawing.unshaded)
    ]
    for mark in (DARK, WHITE):
        assert progress(chart, [(cell, mark) for cell in cells]) < progress(chart, firm[: len(firm) // 3])


def test_a_full_board_that_is_wrong_falls_behind_one_that_is_nearly_done():
    chart = generated("stostone")
    answer, firm = dict(answer_of(chart)), firm_marks(chart)
    white = next(slot for slot, mark in answer.items() if mark == WHITE)
    swapped = answer | {firm[0][0]: WHITE, white: DARK}
    assert 0 < progress(chart, list(swapped.items())) < 0.75 < progress(chart, firm[1:])


@every_genre
def test_no_answer_breaks_a_ceiling_or_has_more_marks_than_expected(genre):
    for chart in (with_answer(each) for each in collection().values() if each.genre == genre):
        drawing, yardstick = GENRES[genre].draw(chart), blank_board(chart).yardstick
        found = list(ceilings(drawing, GENRES[genre].tiling(chart.size)))
        assert found
        assert all(
            [chart.answer[slot] for slot in slots].count(value) <= most for slots, most, value in found
        )
        assert len(firm_marks(chart)) <= yardstick.most
        assert genre not in EXACT or len(firm_marks(chart)) == yardstick.least == yardstick.most


@every_genre
def test_the_reading_agrees_with_a_plain_count_through_marks_undo_and_redo(genre):
    chart, rng = generated(genre), Random(0)
    drawing, board, seen = GENRES[genre].draw(chart), blank_board(chart), set()
    yardstick, found = board.yardstick, list(ceilings(drawing, GENRES[genre].tiling(chart.size)))
    for action in rng.choices(["mark", "undo", "redo"], [4, 1, 1], k=60):
        wanted = random_changes(drawing, rng, rng.random())
        if rng.random() < 0.3:
            wanted = tuple((slot, DARK) for slot, _ in wanted if slot not in drawing.unshaded)
        board = board.after(action, board.effect(action, wanted))
        marks = board.marks[: drawing.answer_slots]
        broken = sum([marks[slot] for slot in slots].count(value) > most for slots, most, value in found)
        assert (board.reading & yardstick.broken_bits).bit_count() == broken
        assert board.reading & yardstick.firm_bits == sum(map(is_firm, marks)) - sum(
            map(is_firm, drawing.given)
        )
        assert board.showing(board.marks).reading == board.reading
        seen.add(broken)
    assert len(seen) > 1


@every_genre
@settings(max_examples=15)
@given(st.integers(), st.floats(0, 1))
def test_it_is_the_same_whatever_the_answer_is(genre, seed, share):
    chart, rng = generated(genre), Random(seed)
    changes = random_changes(GENRES[genre].draw(chart), rng, share)
    answers = chart.answer, tuple(rng.sample(chart.answer, len(chart.answer))), None
    assert len({progress(replace(chart, answer=answer), changes) for answer in answers}) == 1


@every_genre
@settings(max_examples=15)
@given(st.integers())
def test_it_does_not_tell_which_cells_a_rival_has_got_right(genre, seed):
    chart, rng = generated(genre), Random(seed)
    firm = firm_marks(chart)
    count = rng.randrange(len(firm))
    assert progress(chart, rng.sample(firm, count)) == progress(chart, firm[:count])


@every_genre
def test_trying_a_mark_does_not_tell_whether_it_is_right(genre):
    chart = generated(genre)
    drawing, made = GENRES[genre].draw(chart), firm_marks(chart)[::2]
    board = blank_board(chart).after("mark", tuple(made))
    tries = [
        board.after("mark", ((slot, value),))
        for slot in range(drawing.answer_slots)
        for value in filter(is_firm, range(drawing.slots[slot] + 1))
        if not board.marks[slot]
    ]
    bars = [board.yardstick.progress(each.reading, False) for each in tries]
    # Only a mark that plainly breaks three stated limits at once stands out.
    plain = [(each.reading & board.yardstick.broken_bits).bit_count() > 2 for each in tries]
    assert len({bar for bar, is_plain in zip(bars, plain, strict=True) if not is_plain}) == 1
    assert plain.count(False) > len(firm_marks(chart)) - len(made)


@every_genre
def test_the_longest_bar_is_the_winners_more_often_than_by_decided_cells(genre):
    found = hits([built_in(genre, 3)[1], generated(genre)], 60, MIXED, "test")
    assert found.progress > found.decided
