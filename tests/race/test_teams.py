import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.race import commands as cmd
from stonefall.race.apply import apply
from stonefall.race.picks import fixed_pick, fresh_pick
from stonefall.race.record.shortening import shortened
from stonefall.race.state.plan import PlannedMove
from stonefall.race.views.messages import team_news
from stonefall.race.views.sight import sight_of
from tests.support.charts import SMALL
from tests.support.table import Table


def lobby(mode, *teams, **options):
    """Each team is a string of one-letter players."""
    table = Table(*"".join(teams), teams=mode, **options)
    for number, team in enumerate(teams, 1):
        for player in team:
            table.do(cmd.Join(player, player, team=number))
    return table


def marks(table, player):
    return table.room.seat(player).board.marks


def team_table(table):
    return [(result.team, result.place, result.points) for result in table.view().room.team_results]


def team_chat(table, player):
    return [line.text for line in team_news(table.room, player, sight_of(table.room, player, table.now)).chat]


def test_racers_are_dealt_evenly_and_keep_their_team_when_another_changes():
    table = Table("a", "b", "c")
    table.do(cmd.Join("w", "W", racing=False))
    table.do(cmd.Configure("a", None, {"teams": "scored"}))
    table.do(cmd.Join("b", "B", team=1))
    table.do(cmd.Join("d", "D"))
    assert [person.team for person in table.view().room.people] == [1, 1, 1, 2]
    assert [person.team for person in table.view().watchers] == [None]
    table.do(cmd.Shuffle("a", 2))
    assert sorted(person.team for person in table.view().room.people) == [1, 1, 2, 2]
    assert table.refusal(cmd.Shuffle("b", 2)).code == "not-host"
    table.do(cmd.Configure("a", None, {"teams": "off"}))
    assert {person.team for person in table.view().room.people} == {None}


def test_each_shuffle_gives_a_racer_another_teammate():
    table, mate = lobby("shared", "ab", "cd"), "b"
    for _ in range(30):
        table.now += 1000
        table.do(cmd.Shuffle("a", 2))
        (new_mate,) = (player for player in "bcd" if table.room.team_of(player) == table.room.team_of("a"))
        assert new_mate != mate
        mate = new_mate


def test_a_shared_board_is_solved_for_all_its_members_and_takes_one_place():
    table = lobby("shared", "ab", "cd").start()
    table.stroke("a", SMALL.changes[:8])
    table.now += 1000
    table.stroke("b", SMALL.changes[8:])
    assert ([line.player for line in table.room.race.feed], any(marks(table, "c"))) == (["b"], False)
    table.now += 1000
    table.solve("d")
    assert table.places() == [("a", 1, 1000), ("b", 1, 1000), ("c", 2, 2000), ("d", 2, 2000)]
    assert team_table(table) == [(1, 1, 100), (2, 2, 0)]


def test_one_team_races_the_clock_and_a_member_who_never_came_holds_nobody_up():
    table = lobby("shared", "ab")
    table.connect("a")
    table.start().solve("a")
    assert [result.reason for result in table.room.outcomes[0].results] == [None, "absent"]
    assert team_table(table) == [(1, 1, 100)]


def test_undo_takes_back_only_what_is_still_your_own():
    table = lobby("shared", "ab").start()
    table.stroke("a", [(0, DARK), (1, DARK)])
    table.stroke("b", [(1, WHITE), (2, WHITE)])
    table.stroke("a", [(1, DARK)])
    table.stroke("a", action="undo")
    table.stroke("a", action="undo")
    assert marks(table, "b")[:3] == (UNDECIDED, WHITE, WHITE)
    table.stroke("b", [(0, WHITE)])
    table.stroke("a", action="redo")
    assert marks(table, "a")[0] == WHITE


MOVES = st.tuples(
    st.sampled_from("abc"),
    st.sampled_from(["mark", "mark", "undo", "redo"]),
    st.dictionaries(st.integers(0, 3), st.integers(0, 2), min_size=1),
)


@given(st.lists(MOVES, max_size=40))
def test_no_undo_or_redo_ever_changes_a_slot_that_a_teammate_wrote_last(moves):
    table, last_writer = lobby("shared", "abc").start(), {}
    for player, action, wanted in moves:
        (stroked,) = table.stroke(player, wanted.items() if action == "mark" else (), action)
        assert action == "mark" or all(last_writer[slot] == player for slot, _ in stroked.changes)
        last_writer |= {slot: player for slot, _ in stroked.changes}
        assert marks(table, "a") == marks(table, "b") == marks(table, "c")


def test_a_restart_needs_everyone_who_is_there_in_time():
    table = lobby("shared", "abc").start()
    table.connect("a", "b")
    table.stroke("a", [(0, DARK)])
    for refusing in (lambda: table.do(cmd.VoteOnRestart("b", 1, False)), lambda: table.wait(30_000)):
        table.do(cmd.VoteOnRestart("a", 1, True))
        table.do(cmd.VoteOnRestart("a", 1, True))
        refusing()
    table.do(cmd.VoteOnRestart("b", 1, True))
    assert marks(table, "c")[0] == DARK
    table.do(cmd.VoteOnRestart("a", 1, True))
    assert (any(marks(table, "c")), table.room.race.shared_board("a").restart) == (False, None)


@pytest.mark.parametrize("action", ["undo", "redo"])
def test_nobody_can_bring_back_a_mark_from_before_a_restart(action):
    table = lobby("shared", "ab").start()
    table.connect("a", "b")
    table.stroke("a", [(0, DARK), (1, DARK)])
    table.stroke("a", [(1, UNDECIDED)])
    table.stroke("b", [(2, WHITE)])
    table.stroke("b", action="undo")
    table.do(cmd.VoteOnRestart("a", 1, True))
    (restart,) = table.do(cmd.VoteOnRestart("b", 1, True))
    assert [slot for slot, _ in restart.changes] == [0, 1, 2]
    for player in "ab":
        table.stroke(player, action=action)
        assert not any(marks(table, player))


def test_someone_who_leaves_a_shared_board_sees_no_rival_until_their_team_stops():
    table = lobby("shared", "ab", "c").start()
    table.do(cmd.ShowBoard("c", True))
    table.do(cmd.GiveUp("a", 1))
    assert table.view("a").boards == {}
    table.solve("b")
    assert "c" in table.view("a").boards


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("abcd", [(1, 1, 100), (2, 2, 0)]),
        ("bacd", [(1, 1, 67), (2, 2, 33)]),
        ("bcda", [(2, 1, 100), (1, 2, 0)]),
    ],
)
def test_scored_teams_of_unequal_size_get_the_share_of_duels_that_they_won(order, expected):
    table = lobby("scored", "a", "bcd", rounds=2).start()
    for player in order:
        table.now += 1000
        table.solve(player)
    assert team_table(table) == expected
    assert [(r.team, r.place, r.points) for r in table.room.series.teams] == expected


def test_computers_form_a_team_of_their_own():
    table = lobby("scored", "a", "b", bots=(1, 2))
    plan = (PlannedMove(1, SMALL.changes),)
    table.start(cmd.Plans(table.room.pick.chart, (1, 2), (plan, plan)))
    table.do(cmd.GiveUp("a", 1))
    table.do(cmd.GiveUp("b", 1))
    assert team_table(table)[0] == (3, 1, 100)


def test_team_chat_stays_in_the_team_and_is_held_from_those_who_see_less():
    table = lobby("scored", "ab", "c", visibility="delayed").start()
    table.do(cmd.Say("a", "top left", to_team=True))
    table.solve("a")
    table.do(cmd.Say("a", "the answer", to_team=True))
    table.do(cmd.Join("late", "Late", team=1))
    assert [team_chat(table, player) for player in ("a", "b", "c", "late")] == [
        ["top left", "the answer"],
        ["top left"],
        [],
        [],
    ]
    table.now += 60_000
    assert table.view("c").chat == table.view().chat == ()


def test_a_head_start_keeps_the_chart_from_the_others_until_it_is_over():
    table = Table("child", "parent")
    table.do(cmd.GiveHeadStart("child", "child", 20))
    table.start()
    assert table.view("child").drawing
    assert (table.view("parent").drawing, table.room.seat("parent").has_chart) == (None, False)
    assert "head start" in table.refusal(cmd.Stroke("parent", 1, "pen", 1, "mark", SMALL.changes)).message
    table.now += 20_000
    table.deliver("parent")
    table.solve("parent")
    assert table.places() == [("parent", 1, 20_000)]


def test_a_head_start_is_unrated_and_shorter_than_the_race():
    table = Table("a", "b", time_limit_s=60)
    table.do(cmd.Configure("a", fresh_pick(), {"rated": True}))
    assert "shorter" in table.refusal(cmd.GiveHeadStart("a", "b", 60)).message
    table.do(cmd.GiveHeadStart("a", "b", 30))
    assert not table.room.options.rated
    assert "cannot be rated" in table.refusal(cmd.Configure("a", None, {"rated": True})).message
    table.do(cmd.Configure("a", fixed_pick("text", SMALL.chart), {"time_limit_s": 30}))
    assert "shorter" in table.refusal(cmd.Start("a")).message


def test_a_team_race_looks_the_same_after_its_log_is_shortened():
    table = lobby("shared", "ab", "c")
    table.do(cmd.GiveHeadStart("a", "c", 1))
    table.start().wait(1000)
    table.deliver("a", "b")
    table.stroke("a", SMALL.changes[:3])
    table.solve("b")
    table.solve("c")
    before, short = table.view("a"), shortened(table.log, table.now)
    table.room = apply(None, *short.events)
    assert table.view("a") == before
    assert [run.kinds for run in short.rounds[0].runs] == ["mmd", "mmd", "md"]


@pytest.mark.parametrize(
    ("mode", "change"),
    [
        ("off", cmd.Configure("a", None, {"teams": "scored"})),
        ("scored", cmd.Configure("a", None, {"teams": "off"})),
        ("scored", cmd.Configure("a", None, {"teams": "shared"})),
        ("scored", cmd.Shuffle("a", 2)),
    ],
)
def test_a_change_of_teams_begins_a_new_series(mode, change):
    table = lobby(mode, "ab", "cd", rounds=3).start()
    table.solve("a")
    table.do(cmd.End("a", 1))
    table.do(cmd.Rematch("a", 1))
    table.do(cmd.Configure("a", None, {"aids": False}))
    assert table.view().room.series.played == 1
    if mode != "off":
        assert "Teams stay" in table.refusal(cmd.Join("c", "c", team=1)).message
        table.do(cmd.Join("new", "New", team=1))
    table.do(change)
    series = table.view().room.series
    assert (series.played, series.first_round, series.scores, series.teams) == (0, 2, (), ())


def test_teams_that_won_as_many_duels_over_a_series_draw():
    table = lobby("scored", "ab", "cde", rounds=3)
    for number, order in enumerate(("acdbe", "cabde", "cdaeb"), 1):
        table.start()
        for player in order:
            table.wait(1000)
            table.solve(player)
        series = table.room.series
        table.do(cmd.Rematch("a", number))
    assert [(team.place, team.points) for team in series.teams] == [(1, 150), (1, 150)]
