"""Practice can be paused, and no time shows the pause."""

from dataclasses import replace
from functools import reduce

import pytest
from msgspec import UNSET

from stonefall.race import commands as cmd
from stonefall.race.apply import apply
from stonefall.race.limits import Limits
from stonefall.race.picks import fixed_pick
from stonefall.race.record.shortening import shortened
from stonefall.race.rules.opening import solo_opening
from stonefall.race.state.origin import Solo
from stonefall.store.codec import pack_events, unpack_events
from tests.support.charts import SMALL
from tests.support.table import Table

PAUSE, RESUME = cmd.Pause("ana", 1), cmd.Pause("ana", 1, paused=False)
PRACTICE = Solo("collection", "pebble").as_practice("seen")


def alone(solo=PRACTICE, limits=None):
    table = Table(limits=limits)
    pick = fixed_pick("text", replace(SMALL.chart, answer=SMALL.answer))
    table.log = list(solo_opening("ACDEFH", table.now, "ana", pick, solo))
    table.room = reduce(apply, table.log, None)
    table.deliver("ana")
    return table


def sealed(table):
    return shortened(unpack_events(pack_events(table.log)), table.now)


def test_the_time_and_the_record_of_moves_leave_out_every_pause():
    table = alone()
    for cell in (0, 1):
        table.wait(1000)
        table.do(PAUSE)
        table.wait(60_000)
        table.do(RESUME)
        table.wait(500)
        table.stroke("ana", [(cell, 1)])
    assert table.view("ana").room.paused_ms == 120_000
    table.wait(2000)
    table.solve("ana")
    assert table.places() == [("ana", 1, 5000)]
    short = sealed(table)
    (record,) = short.rounds
    assert (record.length_ms, record.runs[0].pauses_ms) == (5000, (1500, 1500, 2000, 0))
    table.room = reduce(apply, unpack_events(pack_events(short.events)), None)
    assert table.places() == [("ana", 1, 5000)]


def test_a_repeat_changes_nothing():
    table = alone()
    assert table.do(RESUME) == []
    table.do(PAUSE)
    paused_at = table.now
    table.wait(700)
    assert table.do(PAUSE) == []
    assert table.view("ana").room.paused_at == paused_at
    table.do(RESUME)
    table.wait(700)
    assert table.do(RESUME) == []
    room = table.view("ana").room
    assert (room.paused_at, room.paused_ms) == (UNSET, 700)


def test_strokes_that_come_during_a_pause_count_as_made_at_its_start_and_can_solve():
    table = alone()
    table.wait(3000)
    table.do(PAUSE)
    table.wait(9000)
    table.stroke("ana", [(0, 1)])
    assert table.room.seat("ana").board.marks[0] == 1
    assert table.view("ana").room.paused_at is not UNSET
    table.wait(9000)
    table.solve("ana")
    assert table.places() == [("ana", 1, 3000)]
    assert table.view("ana").room.paused_at is UNSET
    assert sealed(table).rounds[0].runs[0].pauses_ms == (3000, 0, 0)
    assert table.refusal(RESUME).code == "wrong-phase"


def test_giving_up_during_a_pause_ends_the_game_where_the_clock_stood():
    table = alone()
    table.wait(3000)
    table.do(PAUSE)
    table.wait(10**9)
    table.do(cmd.GiveUp("ana", 1))
    (record,) = sealed(table).rounds
    assert (record.length_ms, record.runs[0].stopped_ms) == (3000, 3000)


@pytest.mark.parametrize("kind", ["collection", "daily", "endless", "ghost"])
def test_a_timed_attempt_cannot_be_paused_until_a_hint_has_made_it_practice(kind):
    table = alone(Solo(kind))
    assert table.refusal(PAUSE).message == "Only practice can be paused."
    table.do(cmd.TakeHint("ana", 1))
    assert table.do(PAUSE)


def test_a_race_cannot_be_paused_even_with_one_racer():
    assert Table("ana").start().refusal(PAUSE).message == "Only practice can be paused."


def test_pauses_use_up_moves_but_resuming_is_always_possible():
    table = alone(limits=replace(Limits(), max_strokes=1))
    table.do(PAUSE)
    assert table.do(RESUME)
    assert table.refusal(PAUSE).code == "limit"
