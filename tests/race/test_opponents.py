from stonefall.race import commands as cmd
from stonefall.race.picks import fresh_pick
from stonefall.race.record.sealed import RoundSealer
from stonefall.race.state.plan import PlannedMove
from tests.support.charts import SMALL
from tests.support.table import Table


def plan(every_ms):
    """A cell at a time, with a drop after the first."""
    moves = [PlannedMove(every_ms * number, (change,)) for number, change in enumerate(SMALL.changes, 1)]
    return (moves[0], PlannedMove(every_ms + 1, ()), *moves[1:])


def started(*players, every_ms=(1000,), **options):
    table = Table(*players, bots=tuple(range(1, len(every_ms) + 1)), **options)
    plans = cmd.Plans(table.room.pick.chart, table.room.options.bots, tuple(map(plan, every_ms)))
    return table.start(plans)


def test_computers_are_listed_and_labelled_but_are_no_members():
    table = Table("ana", bots=(3, 3, 5))
    assert [(person.name, person.bot, person.level) for person in table.view().room.people] == [
        ("Ana", False, None),
        ("Computer 3", True, 3),
        ("Computer 3b", True, 3),
        ("Computer 5", True, 5),
    ]
    assert table.refusal(cmd.HandOver("ana", "bot-3")).code == "not-found"
    table.do(cmd.Leave("ana"))
    assert table.room.host is None


def test_a_start_needs_plans_for_just_the_computers_that_are_there():
    table = Table("ana", bots=(1, 2))
    assert "computers have just changed" in table.refusal(cmd.Start("ana")).message
    stale = cmd.Plans(table.room.pick.chart, (1,), (plan(1),))
    assert "computers have just changed" in table.refusal(cmd.Start("ana", None, stale)).message


def test_a_computer_makes_each_move_once_when_it_is_due():
    table = started("ana")
    table.wait(2500)
    assert table.do(cmd.Tick()) == []
    progress = table.view("ana").racers["bot-1"]
    assert (progress.decided, progress.drops, table.view("ana").boards) == (2, 1, {})


def test_its_time_is_the_plans_however_late_a_process_gets_to_it():
    table = started("ana")
    table.wait(50_000)
    assert (table.places(), table.room.phase(table.now)) == ([("bot-1", 1, 16_000)], "racing")


def test_nobody_waits_for_a_computer_and_its_plan_is_played_out_within_the_limit():
    table = started("ana", every_ms=(1000, 10_000), time_limit_s=60)
    table.wait(5000)
    table.solve("ana")
    assert table.room.race.ended_at == table.now
    assert table.places() == [("ana", 1, 5000), ("bot-1", 2, 16_000), ("bot-2", 3, None)]
    assert [result.player for result in table.room.outcomes[0].people] == ["ana"]
    assert [(line.player, line.kind) for line in table.room.race.feed] == [
        ("bot-1", "drop"),
        ("ana", "solved"),
        ("bot-1", "solved"),
    ]
    sealer = RoundSealer()
    (sealed,) = filter(None, map(sealer.take, table.log))
    assert [sum(run.pauses_ms) for run in sealed.runs] == [5000, 16_000, 50_000]


def test_giving_up_does_not_take_a_computers_win_away():
    table = started("ana")
    table.do(cmd.GiveUp("ana", 1))
    assert table.places() == [("bot-1", 1, 16_000), ("ana", 2, None)]


def test_a_host_who_ends_the_race_stops_the_computers_with_the_people():
    table = started("ana")
    table.now += 3000
    table.do(cmd.End("ana", 1))
    assert (table.places(), table.room.seat("bot-1").board.decided) == (
        [("ana", 1, None), ("bot-1", 1, None)],
        3,
    )


def test_moves_that_nobody_made_before_the_deadline_are_made_at_it():
    table = started("ana", time_limit_s=60)
    table.wait(3_600_000)
    assert table.places() == [("bot-1", 1, 16_000), ("ana", 2, None)]


def test_a_computer_keeps_nobody_waiting_for_a_racer_who_has_gone():
    table = started("ana", "ben", every_ms=(30_000,))
    table.solve("ana")
    table.connect("ana")
    table.wait(60_000)
    assert table.room.phase(table.now) == "finished"


def test_computers_make_a_room_unrated():
    table = Table("ana")
    fresh = fresh_pick()
    table.do(cmd.Configure("ana", fresh, {"rated": True}))
    table.do(cmd.Configure("ana", None, {"bots": (2,)}))
    assert not table.room.options.rated
    assert "cannot be rated" in table.refusal(cmd.Configure("ana", None, {"rated": True})).message
