import pytest

from stonefall.race import commands as cmd
from stonefall.race.picks import fixed_pick, fresh_pick, pick_after
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Billing, Pick
from stonefall.race.views.sight import solved_chart, visible_outcomes
from tests.support.charts import SMALL
from tests.support.table import Table


def play_round(table, *finishers):
    table.start()
    for player in finishers:
        table.wait(1000)
        table.solve(player)
    table.wait(600_000)
    series = table.view().room.series
    table.do(cmd.Rematch("ana", table.room.round))
    return series.played, [(score.player, score.place, score.points) for score in series.scores]


def test_points_carry_to_a_winner_and_then_a_new_series_begins():
    table = Table("ana", "ben", "cy", rounds=2)
    assert play_round(table, "ana", "ben") == (1, [("ana", 1, 3), ("ben", 2, 2), ("cy", 3, 0)])
    assert play_round(table, "ben", "cy", "ana") == (2, [("ben", 1, 5), ("ana", 2, 4), ("cy", 3, 2)])
    assert play_round(table, "cy") == (1, [("cy", 1, 3), ("ana", 2, 0), ("ben", 2, 0)])
    table.do(cmd.Configure("ana", options={"rounds": 3}))
    assert table.view().room.series.played == 0


def test_whoever_is_removed_keeps_their_points_and_is_marked_in_the_series():
    table = Table("ana", "ben", "cy", "di", rounds=3)
    play_round(table, "ben", "cy", "di", "ana")
    table.do(cmd.Remove("ana", "ben"))
    table.do(cmd.Leave("di"))
    assert [(s.player, s.points) for s in table.view().room.series.scores if s.removed] == [("ben", 4)]
    table.start().do(cmd.Remove("ana", "cy"))
    table.solve("ana")
    assert [s.player for s in table.room.outcomes[-1].series.scores if s.removed] == ["ben", "cy"]


def test_a_round_that_was_given_up_or_missed_costs_its_time_limit_in_a_tie():
    table = Table("ana", "quitter", rounds=3)
    table.start().wait(1000)
    table.solve("quitter")
    table.wait(5000)
    table.solve("ana")
    table.do(cmd.Rematch("ana", 1))
    table.start().do(cmd.GiveUp("quitter", 2))
    table.do(cmd.GiveUp("ana", 2))
    table.do(cmd.Rematch("ana", 2))
    table.do(cmd.Join("quitter", "Quitter", racing=False))
    table.start().wait(9000)
    table.solve("ana")
    final = table.view().room.series
    assert [(s.player, s.place, s.points, s.time_ms) for s in final.scores] == [
        ("ana", 1, 2, 615_000),
        ("quitter", 2, 2, 1_201_000),
    ]
    table.do(cmd.Rematch("ana", 3))
    assert (table.view().room.series.played, table.view().room.last_series) == (0, final)


def rated_table():
    table = Table("ana", "ben", "cy")
    table.do(cmd.Configure("ana", fresh_pick(size="4x4"), {"rated": True}))
    return table


def test_a_rated_race_shows_no_boards_until_it_ends_and_the_host_cannot_cut_it_short():
    table = rated_table().start()
    table.solve("ana")
    table.do(cmd.GiveUp("cy", 1))
    assert [table.view(viewer).boards for viewer in ("ana", "cy", None)] == [{}] * 3
    for command in (cmd.End("ana", 1), cmd.Remove("ana", "ben")):
        assert "rated" in table.refusal(command).message
    table.solve("ben")
    assert len(table.view(None).boards) == 3


@pytest.mark.parametrize(
    "change", [{"pick": fixed_pick("text", SMALL.chart)}, {"options": {"visibility": "live"}}]
)
def test_a_known_chart_or_visible_boards_cannot_be_rated(change):
    table = rated_table()
    both = cmd.Configure("ana", change.get("pick"), change.get("options", {}) | {"rated": True})
    assert "needs a fresh chart" in table.refusal(both).message
    table.do(cmd.Configure("ana", **change))
    assert not table.room.options.rated


def test_spectators_get_true_progress_and_a_feed():
    table = Table("ana", "ben", visibility="live").start()
    table.stroke("ben", [(0, 1), (1, 1), (2, 2)])
    table.do(cmd.Drop("ben", 1))
    table.solve("ana")
    view = table.view(None)
    assert (view.racers["ben"].decided, view.boards["ben"].correct) == (3, 2)
    assert [(line.player, line.kind) for line in view.feed] == [("ben", "drop"), ("ana", "solved")]


def test_a_rematch_falls_back_to_what_is_on_offer():
    def next_of(*billed, rotate):
        billing = pick_after(Pick(Billing("text", *billed)), rotate).billing
        return billing.genre, billing.size, billing.difficulty

    assert next_of("stostone", "18x18", None, rotate=False) == ("stostone", "6x6", "easy")
    assert next_of("kurokuron", "small", "hard", rotate=True) == ("trapezoids", "small", "hard")
    assert next_of("kropki-switch", "large", "hard", rotate=True) == ("stostone", "6x6", "hard")


def test_a_rated_chart_cannot_be_exported_while_others_solve_it():
    table = rated_table().start()
    table.solve("ana")
    with pytest.raises(Refusal, match="the race is over"):
        solved_chart(table.room, "ana", 1)
    table.wait(600_000)
    assert (
        visible_outcomes(table.room, table.room.outcomes, "ana", table.now)[0].chart.walls
        == SMALL.chart.walls
    )
