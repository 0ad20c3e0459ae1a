"""After a person's finish, the others get a while longer."""

from functools import reduce

import pytest
from msgspec.structs import replace

from stonefall.race import commands as cmd
from stonefall.race.apply import apply
from stonefall.race.record.shortening import shortened
from stonefall.race.state.origin import Managed
from stonefall.race.state.plan import PlannedMove
from stonefall.store.codec import pack_events, unpack_events
from tests.support.charts import SMALL
from tests.support.table import Table


def racing(**options):
    return Table("ana", "ben", "cy", **{"last_stretch": True} | options).start()


def finish_at(table, player, seconds):
    table.now = table.room.race.starts_at + 1000 * seconds
    table.solve(player)


def clock_of(table, viewer="cy"):
    """When the stretch began, and when the race ends, in seconds from the start."""
    room = table.view(viewer).room
    return tuple(at and (at - room.starts_at) / 1000 for at in (room.stretch_from, room.deadline))


@pytest.mark.parametrize(
    ("limit_s", "winner_s", "clock"),
    [
        (600, 200, (200, 400)),
        (600, 1, (1, 121)),
        (3600, 1, (1, 721)),
        (600, 300, (None, 600)),
        (120, 1, (None, 120)),
    ],
)
def test_the_others_get_the_winners_time_again_between_the_floors_and_the_limit(limit_s, winner_s, clock):
    table = racing(time_limit_s=limit_s)
    finish_at(table, "ana", winner_s)
    assert clock_of(table) == clock


@pytest.mark.parametrize("options", [{"last_stretch": False}, {"rated": True}])
def test_a_race_that_is_rated_or_did_not_ask_keeps_its_limit(options):
    table = racing(**options)
    finish_at(table, "ana", 10)
    assert clock_of(table) == (None, 600)


def test_a_managed_room_keeps_its_limit():
    table = racing()
    table.room = replace(table.room, managed=Managed("tournament"))
    finish_at(table, "ana", 10)
    assert clock_of(table) == (None, 600)


def test_a_second_finish_moves_nothing_and_the_rest_run_out_of_time():
    table = racing()
    finish_at(table, "ana", 10)
    finish_at(table, "ben", 129)
    assert clock_of(table) == (10, 130)
    table.wait(1000)
    last = table.room.outcomes[0].results[-1]
    assert (last.player, last.status, last.reason) == ("cy", "timed-out", None)

    stored = unpack_events(pack_events(table.log))
    short = shortened(stored, table.now)
    assert short.rounds[0].length_ms == 130_000
    before, table.room = table.view("cy"), reduce(apply, unpack_events(pack_events(short.events)), None)
    assert table.view("cy") == before

    table.do(cmd.Rematch("ana", 1))
    assert (table.room.options.last_stretch, table.view("cy").room.stretch_from) == (True, None)


def test_a_computers_finish_hurries_nobody():
    table = Table("ana", "ben", "cy", last_stretch=True, bots=(5,))
    table.start(cmd.Plans(table.room.pick.chart, (5,), ((PlannedMove(20_000, SMALL.changes),),)))
    table.wait(21_000)
    assert (len(table.places()), clock_of(table)) == (1, (None, 600))
    finish_at(table, "ana", 150)
    assert clock_of(table) == (150, 300)


def test_whoever_waits_out_a_head_start_gets_the_whole_stretch():
    table = Table("ana", "ben", "cy", last_stretch=True)
    table.do(cmd.GiveHeadStart("ana", "ana", 180))
    finish_at(table.start(), "ana", 30)
    assert clock_of(table) == (30, 300)


@pytest.mark.parametrize("teams", ["shared", "scored"])
def test_the_first_board_of_any_team_begins_it(teams):
    table = racing(teams=teams)
    finish_at(table, "ana", 10)
    assert clock_of(table, "ben") == (10, 130)


def test_removing_the_winner_gives_the_time_back_until_the_next_finish():
    table = racing()
    finish_at(table, "ben", 1)
    table.do(cmd.Remove("ana", "ben"))
    assert clock_of(table) == (None, 600)
    finish_at(table, "ana", 150)
    assert clock_of(table) == (150, 300)


@pytest.mark.parametrize(("first", "second", "clock"), [("ben", "ana", (100, 220)), ("ana", "ben", (1, 121))])
def test_after_a_removal_it_counts_from_the_first_finish_that_is_left(first, second, clock):
    table = racing()
    finish_at(table, first, 1)
    finish_at(table, second, 100)
    table.do(cmd.Remove("ana", "ben"))
    assert clock_of(table) == clock
