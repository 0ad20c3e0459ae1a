"""A finisher's reactions reach solvers, and carry too little to spoil anything."""

from contextlib import suppress
from dataclasses import replace

import pytest
from msgspec import UNSET

from stonefall.race import commands as cmd
from stonefall.race.refusal import Refusal
from stonefall.race.state.reaction import Reaction
from tests.support.table import Table


def after_a_finish(**options):
    table = Table("ana", "ben", "cy", **options).start()
    table.solve("ana")
    return table


def test_a_solver_gets_the_sign_and_nothing_else_until_the_race_is_over():
    table = after_a_finish()
    before = table.view("ben")
    table.do(cmd.React("ana", 1, "luck"))
    ana = replace(before.racers["ana"], reaction=Reaction("luck", table.now, left=4))
    assert table.view("ben") == replace(before, racers=before.racers | {"ana": ana})
    table.do(cmd.End("ana", 1))
    assert table.view("ben").racers["ana"].reaction is UNSET
    assert table.refusal(cmd.React("ana", 1, "luck")).code == "wrong-phase"


@pytest.mark.parametrize(
    ("player", "code"),
    [("ben", "wrong-phase"), ("cy", "wrong-phase"), ("fan", "not-seated"), ("stranger", "not-joined")],
)
def test_nobody_who_could_be_a_second_window_has_any(player, code):
    table = after_a_finish()
    table.do(cmd.GiveUp("cy", 1))
    table.do(cmd.Join("fan", "Fan", racing=False))
    assert table.refusal(cmd.React(player, 1, "luck")).code == code


def test_a_finisher_has_five_that_are_three_seconds_apart_even_after_leaving():
    table, sent = after_a_finish(), []
    for second in range(60):
        with suppress(Refusal):
            table.do(cmd.React("ana", 1, "bravo"))
            sent.append(second)
        table.do(cmd.Leave("ana"))
        table.do(cmd.Join("ana", "Ana"))
        table.wait(1000)
    assert sent == [0, 3, 6, 9, 12]


def test_turning_chat_off_stops_them():
    table = after_a_finish()
    table.do(cmd.AllowChat("ana", False))
    assert table.refusal(cmd.React("ana", 1, "luck")).code == "muted"


def test_a_delayed_spectator_gets_them_as_late_as_the_race():
    table = after_a_finish(visibility="delayed", delay_s=10)
    table.wait(1000)
    table.do(cmd.React("ana", 1, "phew"))
    table.wait(9999)
    assert table.view().racers["ana"].reaction is UNSET
    table.wait(1)
    assert table.view().racers["ana"].reaction.sign == "phew"
