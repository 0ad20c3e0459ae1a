"""A delayed spectator gets one timeline."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.race import commands as cmd
from stonefall.race.events import Started
from stonefall.race.record.shortening import shortened
from stonefall.race.refusal import Refusal
from stonefall.race.views.sight import visible_outcomes
from tests.support.charts import generated
from tests.support.solvers import answer_of
from tests.support.table import Table

DELAY_S = 10


def race_in(view):
    room = replace(view.room, people=(), host=None, delay_ms=0, options=None)
    return room, view.racers, view.boards, view.feed


def perform(table, player, deed):
    number = table.room.round
    with suppress(Refusal):
        if deed == "solve":
            table.solve(player)
        elif deed == "mark":
            table.stroke(player, [(table.now % 16, 1)])
        else:
            table.do({"drop": cmd.Drop, "give up": cmd.GiveUp}[deed](player, number))


@given(
    st.lists(
        st.none()
        | st.tuples(st.sampled_from(["ana", "ben"]), st.sampled_from(["mark", "drop", "solve", "give up"])),
        min_size=20,
        max_size=20,
    )
)
def test_they_see_exactly_what_a_live_spectator_saw_one_delay_earlier(seconds):
    seen = {}
    for visibility in ("live", "delayed"):
        table = Table("ana", "ben", visibility=visibility, delay_s=DELAY_S, time_limit_s=15, rounds=2).start()
        seen[visibility] = []
        for deed in seconds + [None] * DELAY_S:
            table.wait(1000)
            if deed:
                perform(table, *deed)
            seen[visibility].append(
                (
                    race_in(table.view()),
                    len(visible_outcomes(table.room, table.room.outcomes, None, table.now)),
                )
            )
    assert seen["delayed"][DELAY_S:] == seen["live"][:-DELAY_S]


@given(st.permutations(["solve", "react", "react", "fail", "clear", "fail", "remove", "wait"]))
def test_so_it_is_with_a_last_stretch_reactions_and_failed_boards(deeds):
    chart, seen = generated("kurotto"), {}
    answer = answer_of(chart)
    for visibility in ("live", "delayed"):
        table = Table("ana", "ben", chart=chart, visibility=visibility, delay_s=DELAY_S, last_stretch=True)
        table.start()
        seen[visibility] = []
        for deed in [*deeds, *["wait"] * 14]:
            table.wait(1000 * DELAY_S)
            with suppress(Refusal):
                if deed == "solve":
                    table.stroke("ben", answer)
                elif deed == "fail":
                    table.stroke("ana", [(slot, WHITE if mark == DARK else mark) for slot, mark in answer])
                elif deed == "clear":
                    table.stroke("ana", [(answer[0][0], UNDECIDED)])
                elif deed != "wait":
                    table.do(cmd.React("ben", 1, "luck") if deed == "react" else cmd.Remove("ana", "ben"))
            seen[visibility].append(race_in(table.view()))
    assert seen["delayed"][1:] == seen["live"][:-1]


def test_a_rematch_takes_along_those_who_will_race_and_lets_the_others_see_the_round_out():
    table = Table("ana", visibility="delayed", delay_s=DELAY_S).start()
    table.do(cmd.Join("late", "Late"))
    table.do(cmd.Join("fan", "Fan", racing=False))
    table.solve("ana")
    table.wait(2000)
    table.do(cmd.Rematch("ana", 1))
    table.do(cmd.Say("ana", "I won"))
    table.do(cmd.Say("fan", "go on"))

    def sees(player):
        view = table.view(player)
        return view.room.round, view.room.phase, [line.text for line in view.chat]

    assert [sees("late"), sees("fan")] == [(2, "lobby", ["I won", "go on"]), (1, "racing", ["go on"])]
    table.start().stroke("ana", [(0, 1)])
    table.wait(5000)
    assert sees("fan") == (1, "finished", ["go on"])
    table.wait(2000)
    assert sees("fan") == (2, "racing", ["I won", "go on"])
    assert not any(table.view("fan").boards["ana"].marks)


def test_a_short_log_keeps_a_round_for_as_long_as_they_look_at_its_results():
    table = Table("ana", visibility="delayed", delay_s=DELAY_S).start()
    table.solve("ana")
    table.wait(4000)
    table.do(cmd.Rematch("ana", 1))

    def has_round():
        return any(isinstance(event, Started) for event in shortened(table.log, table.now).events)

    table.wait(1000 * DELAY_S - 1)
    assert (table.view().room.round, has_round()) == (1, True)
    table.wait(1)
    assert (table.view().room.round, has_round()) == (2, False)


def test_a_deleted_name_does_not_wait_for_the_delay():
    table = Table("ana", "ben", visibility="delayed").start()
    table.do(cmd.Say("ana", "hello"))
    table.do(cmd.Erase("ana"))
    assert "Ana" not in repr(table.view())


def test_a_watcher_who_has_seen_the_end_gets_the_lobby_on_asking_for_a_rematch():
    table = Table("host", "ana", visibility="delayed", delay_s=30)
    table.do(cmd.Join("host", "Host", racing=False))
    table.start().solve("ana")
    table.wait(25_000)
    table.do(cmd.Rematch("ana", 1))
    table.do(cmd.Rematch("host", 1))
    assert table.view("host").room.phase == "racing"
    table.wait(5000)
    assert table.view("host").room.phase == "finished"
    table.do(cmd.Rematch("host", 1))
    assert table.view("host").room.phase == "lobby"
