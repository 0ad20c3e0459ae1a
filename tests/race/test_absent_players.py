"""Being seated is not having played."""

import pytest

from stonefall.race import commands as cmd
from stonefall.race.limits import Limits
from stonefall.race.picks import fresh_pick
from stonefall.race.rules.closing import GRACE_MS
from tests.support.charts import SMALL
from tests.support.table import SPARE, Table


def make_rated(table):
    table.do(cmd.Configure("ana", fresh_pick(size="4x4"), {"rated": True}))


def ending(table):
    return [(r.player, r.status, r.reason, r.rated) for r in table.room.outcomes[-1].results]


def test_a_seat_that_never_got_the_chart_cannot_mark_and_leaves_a_race_of_two_unrated():
    table = Table("ana", "ben")
    make_rated(table)
    table.connect("ana")
    table.start()
    assert "has not reached you" in table.refusal(cmd.Stroke("ben", 1, "p", 1, "mark", SMALL.changes)).message
    table.solve("ana")
    table.wait(GRACE_MS)
    assert ending(table) == [("ana", "solved", None, False), ("ben", "timed-out", "absent", False)]
    assert not table.room.outcomes[-1].rated


@pytest.mark.parametrize(("back_after_ms", "rated"), [(2999, True), (3000, False)])
def test_someone_who_was_away_when_it_became_rated_is_rated_only_if_back_before_the_start(
    back_after_ms, rated
):
    table = Table("ana", "ben", "cy")
    table.connect("ana", "ben")
    make_rated(table)
    table.do(cmd.Start("ana", SPARE))
    table.wait(back_after_ms)
    table.connect("ana", "ben", "cy")
    table.wait(1)
    table.deliver("ana", "ben", "cy")
    table.wait(600_000)
    assert [result.rated for result in table.room.outcomes[-1].results] == [True, True, rated]


@pytest.mark.parametrize("goes", ["in the lobby", "in the countdown", "before the chart comes"])
def test_nobody_can_look_at_the_race_first_and_then_join_it_rated(goes):
    table = Table("ana", "ben", "cy")
    make_rated(table)
    for moment, step in (
        ("in the lobby", lambda: table.do(cmd.Start("ana", SPARE))),
        ("in the countdown", lambda: table.wait(3000)),
        ("before the chart comes", lambda: table.deliver("ana", "ben")),
    ):
        if moment == goes:
            table.connect("ana", "ben")
        step()
    table.wait(1)
    table.connect("ana", "ben", "cy")
    table.deliver("cy")
    for player in ("cy", "ana", "ben"):
        table.wait(1000)
        table.solve(player)
    assert [(player, rated) for player, _, _, rated in ending(table)] == [
        ("cy", False),
        ("ana", True),
        ("ben", True),
    ]


def test_nobody_who_got_the_chart_at_the_start_can_get_out_of_being_rated():
    table = Table("ana", "ben")
    make_rated(table)
    table.do(cmd.Start("ana", SPARE))
    # A second tab, on another process, is enough to be there.
    table.do(cmd.ReportPresence("other", frozenset({"ben"}), 0))
    table.connect("ana")
    table.wait(3000)
    table.deliver("ana", "ben")
    table.do(cmd.ReportPresence("other", frozenset(), 0))
    table.solve("ana")
    table.wait(GRACE_MS)
    assert ending(table) == [("ana", "solved", None, True), ("ben", "gave-up", "left", True)]


def test_leaving_counts_as_giving_up_after_the_chart_and_as_nothing_before_it():
    table = Table("ana", "early", "late")
    make_rated(table)
    table.do(cmd.Start("ana", SPARE))
    table.do(cmd.Leave("early"))
    table.wait(3000)
    table.deliver("ana", "early", "late")
    table.do(cmd.Leave("late"))
    table.solve("ana")
    assert ending(table)[1:] == [("early", "gave-up", "absent", False), ("late", "gave-up", "left", True)]


@pytest.mark.parametrize("rated", [False, True])
def test_a_race_ends_a_minute_after_its_last_unfinished_racer_went(rated):
    table = Table("ana", "ben")
    if rated:
        make_rated(table)
    table.start().solve("ana")
    for comes_back in (True, False):
        assert table.view("ana").room.closes_at is None
        table.connect("ana")
        assert table.view("ana").room.closes_at == table.now + 60_000
        table.wait(59_999)
        if comes_back:
            table.connect("ana", "ben")
    assert table.view().room.phase == "racing"
    table.wait(1)
    assert ending(table) == [("ana", "solved", None, rated), ("ben", "gave-up", "left", rated)]


def test_a_race_in_which_nobody_is_kept_waiting_outlasts_a_cut_for_everyone():
    table = Table("ana", "ben").start()
    table.connect()
    table.wait(5 * GRACE_MS)
    assert table.view().room.phase == "racing"


def test_the_seats_of_visitors_who_closed_the_tab_are_free_for_newcomers():
    visitors = [f"visitor {number}" for number in range(63)]
    table = Table("ana", *visitors)
    table.connect("ana")
    for number in range(63):
        table.do(cmd.Join(f"new {number}", "New"))
    assert not set(visitors) & set(table.room.members)
    assert "full at 64" in table.refusal(cmd.Join("one more", "New")).message


def test_a_racer_who_drops_in_mid_race_keeps_their_place_in_a_full_room():
    table = Table("ana", "ben", limits=Limits(max_racers=2)).start()
    table.connect("ana")
    assert table.refusal(cmd.Join("cy", "Cy")).code == "limit"


@pytest.mark.parametrize(("handed_over", "host"), [(False, "ana"), (True, "ben")])
def test_a_maker_who_was_away_hosts_again_unless_they_had_handed_over(handed_over, host):
    table = Table("ana", "ben", "cy", maker="ana")
    if handed_over:
        table.do(cmd.HandOver("ana", "ben"))
    table.connect("ben", "cy")
    table.wait(60_000)
    assert table.room.host == "ben"
    table.connect("ana", "ben", "cy")
    assert table.room.host == host
