"""Notes on edges are slots that decide nothing."""

from dataclasses import replace
from random import Random

from stonefall.genres import GENRES
from stonefall.puzzle.marks import OPEN, WALL
from stonefall.puzzle.workload import wrong_slots
from stonefall.race.state.snapshot import room_of, snapshot_of
from tests.support.charts import built_in
from tests.support.table import Table

KARST, CHART = GENRES["karst"], built_in("karst", 4)[1]
DRAWING = KARST.draw(CHART)


def test_every_note_of_a_hint_has_a_slot():
    steps = list(KARST.steps(CHART, DRAWING.given))
    noted = {note.cells for step in steps for part in (step, *step.chain) for note in part.notes}
    assert noted
    assert noted <= set(DRAWING.edges)
    assert DRAWING.slots[DRAWING.answer_slots :] == (OPEN,) * len(DRAWING.edges)


def test_notes_at_random_change_no_progress_hint_or_solve():
    table, rng = Table("ana", chart=CHART).start(), Random(1)
    table.stroke(
        "ana", [(slot, rng.choice([WALL, OPEN])) for slot in range(len(CHART.answer), len(DRAWING.slots))]
    )
    racer, marks = table.view("ana").racers["ana"], table.room.seat("ana").board.marks
    assert (racer.decided, racer.progress, wrong_slots(CHART.answer, marks)) == (0, 0, ())
    assert next(KARST.steps(CHART, marks)) == next(KARST.steps(CHART, DRAWING.given))
    table.stroke("ana", enumerate(CHART.answer))
    assert table.room.seat("ana").solved_at is not None


def test_a_board_that_was_stored_without_slots_for_notes_opens_whole():
    table = Table("ana", chart=CHART).start()
    table.stroke("ana", enumerate(CHART.answer))
    kept = snapshot_of(table.room)
    seats = {"ana": replace(kept.race.seats["ana"], marks=CHART.answer)}
    board = room_of(replace(kept, race=replace(kept.race, seats=seats))).seat("ana").board
    assert (board.marks, board.decided) == (table.room.seat("ana").board.marks, len(DRAWING.cells))
