"""Rooms that a feature runs."""

from functools import reduce

import pytest

from stonefall.race import commands as cmd
from stonefall.race.apply import apply
from stonefall.race.rules.opening import managed_opening
from stonefall.race.state.options import Options
from stonefall.race.state.origin import MANAGER, Managed
from stonefall.race.state.snapshot import room_of, snapshot_of
from tests.support.table import Table


def managed(waits_for_absent=False, **options):
    table = Table()
    opening = managed_opening(
        "ACDEFH",
        table.now,
        Managed("test", "key", waits_for_absent),
        table.room.pick,
        Options(**options),
        {"ann": "Ann", "bob": "Bob"},
    )
    table.room = reduce(apply, opening, None)
    table.connect("ann", "bob")
    return table


def racing(table):
    table.do(cmd.Start(MANAGER))
    table.now = table.room.race.starts_at
    table.deliver("ann", "bob")
    return table


@pytest.mark.parametrize(
    "command",
    [cmd.Start("ann"), cmd.Configure("ann"), cmd.Remove("ann", "bob"), cmd.HandOver("ann", "bob")],
)
def test_no_player_ever_hosts(command):
    table = managed()
    table.do(cmd.Join("ann", "Ann"))
    table.wait(3_600_000)
    assert table.room.host is None
    assert table.refusal(command).code == "not-host"


def test_it_starts_once_at_the_time_given_with_a_seat_for_those_who_are_away():
    table = managed()
    table.connect("ann")
    table.wait(3_600_000)
    at = table.now + 8000
    table.do(cmd.Start(MANAGER, at=at, deadline=at + 5))
    race = table.room.race
    assert (race.starts_at, race.deadline, list(race.seats)) == (at, at + 5, ["ann", "bob"])
    table.now = at + 1
    assert table.do(cmd.Start(MANAGER)) == []


def test_nobody_can_pull_the_others_off_the_results():
    table = racing(managed())
    table.do(cmd.End(MANAGER, 1))
    assert table.refusal(cmd.Rematch("ann", 1)).message == "This room has one round only."
    assert (
        room_of(snapshot_of(table.room)).managed == table.room.outcomes[0].managed == Managed("test", "key")
    )


def test_a_latecomer_can_chat_but_is_promised_no_seat():
    table = racing(managed())
    table.do(cmd.Join("cy", "Cy"))
    assert not table.room.is_racer("cy")


@pytest.mark.parametrize(("visibility", "shown"), [("after", False), ("live", True)])
def test_hidden_boards_stay_hidden_from_outsiders_after_the_end(visibility, shown):
    table = racing(managed(visibility=visibility))
    table.solve("ann")
    table.solve("bob")
    assert bool(table.view("cy").boards) == shown
    assert set(table.view("ann").boards) == {"ann", "bob"}


@pytest.mark.parametrize(
    ("options", "while_racing", "at_the_end"),
    [({}, False, False), ({"rated": True}, False, True), ({"visibility": "live"}, True, True)],
)
def test_giving_up_shows_no_hidden_board_that_another_room_could_use(options, while_racing, at_the_end):
    table = racing(managed(**{"visibility": "after"} | options))
    table.do(cmd.GiveUp("ann", 1))
    assert bool(table.view("ann").boards) == while_racing
    table.solve("bob")
    assert bool(table.view("ann").boards) == at_the_end


def test_a_seat_shows_hidden_boards_when_its_time_is_up_but_not_if_it_was_never_taken():
    table = managed(visibility="after")
    table.do(cmd.Start(MANAGER))
    table.now = table.room.race.starts_at
    table.deliver("ann")
    table.do(cmd.End(MANAGER, 1))
    assert (set(table.view("ann").boards), table.view("bob").boards) == ({"ann", "bob"}, {})


@pytest.mark.parametrize(("waits", "phase"), [(True, "racing"), (False, "finished")])
def test_a_race_can_wait_for_someone_who_has_gone(waits, phase):
    table = racing(managed(waits_for_absent=waits))
    table.solve("ann")
    table.connect("ann")
    table.wait(120_000)
    assert table.room.phase(table.now) == phase
