import pytest

from stonefall.race import commands as cmd
from stonefall.race.limits import Limits
from tests.support.charts import SMALL, marks_of
from tests.support.table import Table


@pytest.mark.parametrize(
    ("stroke", "code"),
    [
        (cmd.Stroke("stranger", 1, "pen", 1, "mark", ((0, 1),)), "not-seated"),
        (cmd.Stroke("ana", 2, "pen", 1, "mark", ((0, 1),)), "wrong-phase"),
        (cmd.Stroke("ana", 1, "pen", 2, "mark", ((0, 1),)), "out-of-order"),
        (cmd.Stroke("ana", 1, "pen", 1, "mark", ((16, 1),)), "bad-stroke"),
        (cmd.Stroke("ana", 1, "pen", 1, "mark", ((-1, 1),)), "bad-stroke"),
        (cmd.Stroke("ana", 1, "pen", 1, "mark", ((0, 3),)), "bad-stroke"),
        (cmd.Stroke("ana", 1, "pen", 1, "mark", ((0, -1),)), "bad-stroke"),
        (cmd.Stroke("ana", 1, "pen", 1, "mark", ((0, 1), (0, 2))), "bad-stroke"),
        (cmd.Stroke("ana", 1, "pen", 1, "mark", ()), "bad-stroke"),
        (cmd.Stroke("ana", 1, "pen", 1, "undo", ((0, 1),)), "bad-stroke"),
    ],
)
def test_strokes_are_validated(stroke, code):
    assert Table("ana").start().refusal(stroke).code == code


def test_strokes_count_from_the_start_to_just_before_the_deadline():
    table = Table("ana").start()
    race, stroke = table.room.race, cmd.Stroke("ana", 1, "pen", 1, "mark", ((0, 1),))
    for table.now in (race.starts_at - 1, race.deadline):
        assert table.refusal(stroke).code == "wrong-phase"
    table.now = race.deadline - 1
    assert table.do(stroke)


def test_a_repeat_changes_nothing_even_after_the_finish():
    table = Table("ana").start()
    table.stroke("ana", [(0, 1)])
    table.stroke("ana", action="undo")
    assert table.do(cmd.Stroke("ana", 1, "pen", 1, "mark", ((0, 1),))) == []
    table.solve("ana")
    assert table.do(cmd.Stroke("ana", 1, "pen", 3, "mark", SMALL.changes)) == []


def test_undo_and_redo_walk_the_history_and_a_new_mark_ends_redo():
    table = Table("ana").start()

    def first_row_after(changes=(), action="mark"):
        table.stroke("ana", changes, action)
        return table.room.seat("ana").board.marks[:3]

    assert first_row_after([(0, 1), (1, 1)]) == (1, 1, 0)
    assert first_row_after([(1, 2), (2, 2)]) == (1, 2, 2)
    assert first_row_after([(1, 2)]) == (1, 2, 2)
    assert first_row_after(action="undo") == (1, 1, 0)
    assert first_row_after(action="undo") == (0, 0, 0)
    assert first_row_after(action="undo") == (0, 0, 0)
    assert first_row_after(action="redo") == (1, 1, 0)
    assert first_row_after([(0, 2)]) == (2, 1, 0)
    assert first_row_after(action="redo") == (2, 1, 0)


def test_the_right_stones_do_not_finish_until_every_cell_is_decided():
    table = Table("ana").start()
    table.stroke("ana", [(cell, 1) for cell in SMALL.dark])
    assert table.room.seat("ana").solving


def test_a_full_but_wrong_board_gets_its_faults_and_play_goes_on():
    table = Table("ana").start()
    (stroked,) = table.stroke("ana", enumerate(marks_of("#..# #.#. .#.. .##.")))
    assert [(fault.rule, fault.cells) for fault in table.room.race.faults(stroked.player)] == [("gap", (11,))]
    table.stroke("ana", [(15, 1)])
    assert table.view().racers["ana"].status == "solved"


def test_a_drop_changes_no_marks_and_no_history():
    table = Table("ana", visibility="live").start()
    table.stroke("ana", [(0, 1)])
    before = table.room.seat("ana").board
    (dropped,) = table.do(cmd.Drop("ana", 1))
    assert table.view().boards[dropped.player].landing.filled == (12,)
    assert table.room.seat("ana").board == before


def test_places_go_by_the_millisecond_and_the_unfinished_come_last():
    table = Table("quit", "slow", "second", "tied", "first", time_limit_s=60).start()
    table.do(cmd.GiveUp("quit", 1))
    table.stroke("slow", SMALL.changes[1:])
    table.wait(1234)
    table.solve("first")
    table.wait(1)
    table.solve("tied")
    table.solve("second")
    finishers = [("first", 1, 1234), ("second", 2, 1235), ("tied", 2, 1235)]
    assert table.places() == finishers
    table.wait(60_000)
    assert table.places() == [*finishers, ("quit", 4, None), ("slow", 4, None)]
    assert [result.status for result in table.room.outcomes[0].results[3:]] == ["gave-up", "timed-out"]


def test_who_gave_up_cannot_go_on():
    table = Table("ana", "ben").start()
    table.do(cmd.GiveUp("ana", 1))
    assert table.refusal(cmd.Stroke("ana", 1, "pen", 1, "mark", SMALL.changes)).code == "wrong-phase"


def test_a_seat_has_a_limit_of_strokes():
    table = Table("ana", "ben", limits=Limits(max_strokes=2)).start()
    table.stroke("ana", [(0, 1)])
    table.do(cmd.Drop("ana", 1))
    assert "at most 2 strokes" in table.refusal(cmd.Stroke("ana", 1, "pen", 2, "undo")).message
    assert table.solve("ben")


def test_one_undecided_cell_is_no_finish_though_no_rule_is_broken():
    table = Table("ana").start()
    table.stroke("ana", [change for change in SMALL.changes if change[0] != 1])
    assert table.places() == []
    table.stroke("ana", [SMALL.changes[1]])
    assert table.places() == [("ana", 1, 0)]


def test_a_race_that_is_noticed_late_still_ended_at_its_deadline():
    table = Table("ana", time_limit_s=60).start()
    table.wait(3_600_000)
    assert table.room.race.ended_at == table.room.race.starts_at + 60_000


def test_a_late_end_for_one_round_does_not_stop_the_next():
    table = Table("ana").start()
    table.do(cmd.End("ana", 1))
    table.do(cmd.Rematch("ana", 1))
    assert table.start().refusal(cmd.End("ana", 1)).code == "wrong-phase"


@pytest.mark.parametrize(("is_ended_early", "reason"), [(True, "stopped"), (False, None)])
def test_only_a_racer_whose_time_ran_out_is_out_of_time(is_ended_early, reason):
    table = Table("ana", "ben").start()
    table.do(cmd.End("ana", 1)) if is_ended_early else table.wait(600_000)
    assert {(result.status, result.reason) for result in table.room.outcomes[0].results} == {
        ("timed-out", reason)
    }
    assert table.view().racers["ben"].reason == reason
