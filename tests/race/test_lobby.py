import pytest

from stonefall.race import commands as cmd
from stonefall.race.codes import ALPHABET, parse_code
from stonefall.race.limits import Limits
from tests.support.charts import SMALL
from tests.support.table import Table


def test_nothing_starts_until_the_host_starts_it():
    table = Table("teacher", "pupil")
    for player in ("teacher", "pupil"):
        table.do(cmd.SetReady(player, True))
    table.wait(3_600_000)
    assert table.view().room.phase == "lobby"


def test_the_maker_hosts_even_if_a_friend_joins_first_but_only_once():
    assert Table("friend", maker="maker").room.host == "friend"
    table = Table("friend", "maker", maker="maker")
    assert table.room.host == "maker"
    table.do(cmd.HandOver("maker", "friend"))
    table.do(cmd.Join("maker", "Again"))
    assert table.room.host == "friend"


@pytest.mark.parametrize(
    "command",
    [
        cmd.Start("ben"),
        cmd.Configure("ben", options={"time_limit_s": 5}),
        cmd.Remove("ben", "ana"),
        cmd.HandOver("ben", "ana"),
        cmd.End("ben", 1),
        cmd.Start("stranger"),
    ],
)
def test_only_the_host_has_the_hosts_powers(command):
    assert Table("ana", "ben").refusal(command).code == "not-host"


def test_the_terms_are_fixed_at_the_start():
    table = Table("ana").start()
    assert table.refusal(cmd.Configure("ana", options={"visibility": "open"})).code == "wrong-phase"
    assert table.refusal(cmd.Start("ana")).code == "wrong-phase"


def test_a_removed_racer_is_out_for_good_and_holds_no_one_up():
    table = Table("ana", "ben").start()
    table.solve("ana")
    table.do(cmd.Remove("ana", "ben"))
    assert table.view().room.phase == "finished"
    assert table.refusal(cmd.Join("ben", "Ben")).code == "removed"


def test_a_host_who_leaves_is_followed_by_someone_present():
    table = Table("ana", "ben", "cy")
    table.connect("ana", "cy")
    table.do(cmd.Leave("ana"))
    assert table.room.host == "cy"


def test_a_host_who_drops_is_waited_for_and_then_replaced():
    table = Table("ana", "ben")
    table.connect("ben")
    table.wait(table.limits.host_away_ms - 1)
    assert table.room.host == "ana"
    table.wait(1)
    assert table.room.host == "ben"


def test_an_idle_host_gives_way_only_to_an_active_player():
    table = Table("ana", "ben", "cy")
    table.wait(table.limits.host_idle_ms)
    assert table.room.host == "ana"
    table.do(cmd.ReportActivity("cy"))
    table.wait(1)
    assert table.room.host == "cy"


def test_a_long_race_is_not_idleness():
    table = Table("ana", "ben").start()
    table.now += table.limits.host_idle_ms
    table.do(cmd.Say("ben", "hard, this"))
    table.wait(1)
    table.do(cmd.End("ana", 1))
    table.wait(1)
    assert table.room.host == "ana"


def test_those_connected_through_a_dead_process_go_offline():
    table = Table("ana")
    table.now += 10_000
    table.do(cmd.Tick(frozenset({"node"})))
    assert table.room.online("ana")
    table.do(cmd.Tick(frozenset({"another"})))
    assert not table.room.online("ana")


def test_a_seat_waits_a_while_for_a_dropped_player():
    table = Table("ana", "gone", "ready", "dropped")
    table.do(cmd.SetReady("ready", True))
    table.connect("ana", "dropped")
    table.wait(table.limits.seat_wait_ms)
    table.connect("ana")
    assert list(table.start().room.race.seats) == ["ana", "ready", "dropped"]


@pytest.mark.parametrize("unseen", ["\ufe0f", "\u034f", "\U000e0100", "\u180b"])
def test_a_mark_that_shows_as_nothing_makes_no_other_name(unseen):
    table = Table("sam")
    table.do(cmd.Join("twin", f"Sam{unseen}"))
    assert table.room.members["twin"].name == f"Sam{unseen} (2)"


def test_the_twin_of_a_longest_name_can_send_the_name_that_they_are_shown():
    table, name = Table(), "x" * 32
    for player in ("ana", "twin"):
        table.do(cmd.Join(player, name))
    table.do(cmd.Join("twin", f"{name} (2)", racing=False))
    assert table.room.members["twin"].name == f"{name} (2)"


def test_equal_names_are_told_apart():
    table = Table()
    for player, name in enumerate(["Sam", "sam ", "Ｓａｍ", "Sa\u200bm", "Sam (2)"]):
        table.do(cmd.Join(str(player), name))
    names = [person.name for person in table.view().room.people]
    assert names == ["Sam", "sam (2)", "Ｓａｍ (3)", "Sa\u200bm (4)", "Sam (2) (2)"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Zoe\u0308", "Zoë"),
        ("👩‍👩‍👧", "👩‍👩‍👧"),
        ("\u2764\ufe0f", "\u2764\ufe0f"),
        ("=<b>", "=<b>"),
        ("a\nb\x1b\u202ec", "a b c"),
        ("x" * 32, "x" * 32),
    ],
)
def test_names_are_kept_as_text(typed, kept):
    table = Table()
    table.do(cmd.Join("ana", typed))
    assert table.room.members["ana"].name == kept


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (cmd.Join("ana", " \u200b\u3164"), "cannot be empty"),
        (cmd.Join("ana", "\ufe0f"), "cannot be empty"),
        (cmd.Join("ana", "\u0301\u034f\U000e0101"), "cannot be empty"),
        (cmd.Join("ana", "x" * 33), "at most 32"),
        (cmd.Say("ana", "x" * 301), "at most 300"),
        (cmd.Join("cy", "Cy"), "full at 2 racers"),
        (cmd.Say("stranger", "hello"), "Join the room first"),
    ],
)
def test_a_refusal_names_its_cause(command, message):
    assert message in Table("ana", "ben", limits=Limits(max_racers=2)).refusal(command).message


def test_chat_cannot_be_flooded():
    table = Table("ana", "ben")
    for _ in range(5):
        table.do(cmd.Say("ana", "hi"))
    assert table.refusal(cmd.Say("ana", "hi")).code == "too-fast"
    assert table.do(cmd.Say("ben", "hi"))
    table.wait(5000)
    assert table.do(cmd.Say("ana", "hi"))


def test_a_late_arrival_watches_and_then_has_a_seat():
    table = Table("ana").start()
    table.do(cmd.Join("ben", "Ben"))
    assert table.refusal(cmd.Drop("ben", 1)).code == "not-seated"
    table.solve("ana")
    table.do(cmd.Rematch("ana", 1))
    assert list(table.start().room.race.seats) == ["ana", "ben"]


def test_a_rematch_waits_for_the_end_and_has_another_chart():
    table = Table("ana", "ben").start()
    table.solve("ana")
    assert table.refusal(cmd.Rematch("ana", 1)).code == "wrong-phase"
    table.solve("ben")
    assert table.room.pick.chart == SMALL.chart
    table.do(cmd.Rematch("ana", 1))
    assert table.room.pick.chart is None
    assert [result.name for result in table.view().room.last_results] == ["Ana", "Ben"]


def test_codes_forgive_typing_and_avoid_look_alikes():
    assert parse_code(" km4 r-7x\n") == "KM4R7X"
    assert parse_code("KM4R7") is parse_code("KM4R7{") is None
    for alike in ("0OQD", "1IL", "2Z", "5S", "8B", "6G", "UV"):
        assert sum(sign in ALPHABET for sign in alike) <= 1


def test_fewer_spectators_can_have_a_name_than_can_watch(monkeypatch):
    monkeypatch.setattr("stonefall.race.rules.membership.MAX_NAMED_WATCHERS", 1)
    table = Table("ana")
    table.do(cmd.Join("fan", "Fan", racing=False))
    assert "spectators with a name" in table.refusal(cmd.Join("late", "Late", racing=False)).message
    assert table.do(cmd.Join("late", "Late"))
