from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from stonefall.puzzle.marks import with_changes
from stonefall.race import commands as cmd
from stonefall.race.events import Dropped, Stroked
from stonefall.race.record.replay import replay_of
from stonefall.race.record.sealed import RoundSealer
from stonefall.race.refusal import Refusal
from stonefall.race.views.messages import advance, update_between
from stonefall.store.codec import pack_events, unpack_events
from tests.support.table import Table

PLAYERS = ["ana", "ben", "cy"]
marks = st.dictionaries(st.integers(0, 15), st.integers(0, 2), min_size=1, max_size=4).map(dict.items)
deeds = st.sampled_from(["undo", "redo", "drop", "solve", "give up"]) | marks | marks
rounds = st.lists(st.tuples(st.sampled_from(PLAYERS), deeds, st.integers(0, 9000)), max_size=25)


def replayed(table, number):
    sealed = list(filter(None, map(RoundSealer().take, unpack_events(pack_events(table.log)))))[number - 1]
    outcome = table.room.outcome(number)
    return replay_of(sealed, outcome.chart, outcome.results)


@given(st.lists(rounds, min_size=1, max_size=3))
def test_a_replay_folded_from_the_log_gives_exactly_what_was_seen_live(script):
    table, seen = Table(*PLAYERS, time_limit_s=60), []
    for number, moves in enumerate(script, 1):
        table.start()
        for player, deed, ms in moves:
            table.wait(ms)
            before, logged = [table.view(viewer) for viewer in (None, "ana")], len(table.log)
            with suppress(Refusal):
                if deed in ("undo", "redo"):
                    table.stroke(player, action=deed)
                elif deed in ("drop", "give up"):
                    table.do((cmd.Drop if deed == "drop" else cmd.GiveUp)(player, number))
                elif deed == "solve":
                    table.solve(player)
                else:
                    table.stroke(player, deed)
            if all(isinstance(event, Stroked | Dropped) for event in table.log[logged:]):
                for view, viewer in zip(before, (None, "ana"), strict=True):
                    after = table.view(viewer)
                    expected = update_between(view, after, table.now)
                    update = advance(view, table.room, [player], table.now)
                    assert view == after
                    assert update == expected
        table.wait(60_000)
        seen.append(table.view())
        table.do(cmd.Rematch("ana", number))

    for number, live in enumerate(seen, 1):
        replay = replayed(table, number)
        assert tuple(run.result for run in replay.runs) == live.room.results
        for run in replay.runs:
            board = live.boards[run.result.player]
            assert (
                with_changes((0,) * 16, [change for move in run.moves for change in move.changes])
                == board.marks
            )
            assert sum(move.landing is not None for move in run.moves) == board.drops
            assert run.result.time_ms is None or run.result.time_ms == run.moves[-1].ms <= replay.length_ms


def test_a_replay_says_who_stopped_when_and_why():
    table = Table("ana", "quit", "left", "removed").start()
    for command in (cmd.GiveUp("quit", 1), cmd.Leave("left"), cmd.Remove("ana", "removed")):
        table.wait(1000)
        table.do(command)
    table.solve("ana")
    replay = replayed(table, 1)
    assert [(run.result.reason, run.stopped_ms) for run in replay.runs] == [
        (None, None),
        (None, 1000),
        ("left", 2000),
        ("removed", 3000),
    ]
