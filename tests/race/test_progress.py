"""Progress and failed boards, wherever a race shows them, and what the feed keeps."""

from stonefall.features.challenges.ghost import Footprint, Ghost
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.race import commands as cmd
from stonefall.race.apply import FEED_KEPT, apply
from stonefall.race.record.replay import replay_of
from stonefall.race.record.shortening import shortened
from stonefall.race.state.chat import Sight
from stonefall.race.views.view import view_of
from stonefall.store import codec
from tests.support.charts import SMALL, generated
from tests.support.solvers import answer_of
from tests.support.table import Table


def with_a_failed_board(*players, **options):
    """Ben has one Dark cell too few. Also gives that cell."""
    chart = generated("kurotto")
    table = Table(*players or ("ana", "ben"), chart=chart, **options).start()
    cell = next(slot for slot, mark in answer_of(chart) if mark == DARK)
    table.stroke("ben", (dict(answer_of(chart)) | {cell: WHITE}).items())
    return table, cell


def told(view):
    return [(line.player, line.kind) for line in view.feed]


def test_a_full_board_that_fails_is_told_once_for_each_time_that_it_is_filled():
    table, cell = with_a_failed_board()
    other = next(slot for slot, mark in answer_of(table.room.race.chart) if mark == WHITE)
    table.stroke("ben", [(other, DARK)])
    table.stroke("ben", action="undo")
    assert (table.view("ana").racers["ben"].fails, told(table.view("ana"))) == (1, [("ben", "failed")])
    table.stroke("ben", [(cell, UNDECIDED)])
    table.stroke("ben", action="undo")
    table.stroke("ben", [(cell, DARK)])
    view = table.view("ana")
    assert (view.racers["ben"].fails, view.racers["ben"].progress) == (2, 1)
    assert told(view) == [("ben", "failed"), ("ben", "failed"), ("ben", "solved")]
    assert view.feed[0].tally is None
    assert not view.racers["ana"].fails


def test_a_genre_with_a_drop_tells_of_no_failed_board():
    table = Table("ana", "ben").start()
    table.stroke("ben", [(cell, WHITE) for cell in range(16)])
    assert not table.view("ana").feed


def test_teammates_on_a_shared_board_have_one_progress_and_fail_once():
    table, _ = with_a_failed_board("ana", "ben", "cem", "dov", teams="shared")
    racers = table.view("ana").racers
    assert racers["ben"].progress == racers["dov"].progress > racers["ana"].progress
    assert told(table.view("ana")) == [("ben", "failed")]


def test_results_say_how_far_those_got_who_did_not_finish_and_they_still_share_a_place():
    table = Table("ana", "ben", "cem").start()
    table.stroke("ben", [(cell, DARK) for cell in SMALL.dark[:4]])
    table.solve("ana")
    table.wait(table.room.race.deadline - table.now)
    results = table.room.outcomes[-1].results
    assert [(result.place, result.progress) for result in results] == [(1, None), (2, 0.48), (2, 0)]


def test_a_replay_has_what_rivals_saw():
    table, cell = with_a_failed_board()
    seen = table.view("ana").racers["ben"].progress
    table.stroke("ben", [(cell, DARK)])
    table.do(cmd.GiveUp("ana", 1))
    outcome = table.room.outcomes[-1]
    replay = replay_of(shortened(table.log, table.now).rounds[0], outcome.chart, outcome.results)
    assert [(move.progress, bool(move.fails)) for move in replay.runs[0].moves] == [(seen, True), (1, False)]


def test_the_feed_and_the_counts_survive_storage_and_a_checkpoint_during_a_race_and_after_it():
    table, _ = with_a_failed_board()
    for player in ("ana", "ben"):
        table.do(cmd.GiveUp(player, 1))
        room = None
        for event in codec.unpack_chunk(codec.pack_chunk(shortened(table.log, table.now).events, {}), {}):
            room = apply(room, event)
        before, after = (view_of(each, Sight.COUNTS, table.now) for each in (table.room, room))
        assert (after.feed, after.racers) == (before.feed, before.racers)
        assert after.racers["ben"].fails == 1


def test_no_number_of_drops_pushes_a_finish_out_of_the_feed():
    table = Table("ana", "ben").start()
    table.solve("ana")
    for _ in range(FEED_KEPT + 5):
        table.do(cmd.Drop("ben", 1))
    feed = table.view().feed
    assert (len(feed), feed[0].kind, feed[-1].id) == (FEED_KEPT, "solved", FEED_KEPT + 6)


def test_a_ghost_that_was_stored_without_progress_still_runs_from_nothing_to_the_end():
    chart = generated("kurotto")
    left = len(answer_of(chart))
    trail = Footprint(1000, 40 - left, None), Footprint(2000, 39, None), Footprint(3000, 40, None)
    bars = [step.progress for step in Ghost("ana", chart, None, 3000, trail).trail_with_progress()]
    assert bars == [0, round(0.95 * (left - 1) / left, 2), 1]
