"""A sealed round and a shortened log give what the whole log gave."""

from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stonefall.genres import GENRES
from stonefall.puzzle.marks import with_changes
from stonefall.race import commands as cmd
from stonefall.race.record.replay import replay_of
from stonefall.race.refusal import Refusal
from stonefall.store import codec
from stonefall.store.compaction import RawLog, compact, unpack_round
from tests.support.charts import built_in
from tests.support.table import Table

PLAYERS = ("ana", "ben", "cy")
chart_in = cache(lambda genre: built_in(genre)[1])


def deeds_on(drawing):
    free = [slot for slot, given in enumerate(drawing.given) if drawing.slots[slot] and not given]
    change = st.sampled_from([(slot, value) for slot in free for value in range(drawing.slots[slot] + 1)])
    marks = st.lists(change, min_size=1, max_size=40, unique_by=lambda pair: pair[0])
    deed = marks | marks | st.sampled_from(["undo", "redo", "drop", "drop", "solve", "give up"])
    return st.lists(st.tuples(st.sampled_from(PLAYERS), deed, st.integers(0, 9000)), min_size=3, max_size=25)


def play(table, player, deed):
    race = table.room.race
    if deed in ("undo", "redo"):
        table.stroke(player, action=deed)
    elif deed in ("drop", "give up"):
        table.do((cmd.Drop if deed == "drop" else cmd.GiveUp)(player, 1))
    elif deed == "solve":
        marks = race.seats[player].board.marks
        table.stroke(player, [(at, mark) for at, mark in enumerate(race.chart.answer) if marks[at] != mark])
    else:
        table.stroke(player, deed)


@pytest.mark.parametrize("genre", GENRES)
@settings(max_examples=25)
@given(data=st.data())
def test_a_sealed_round_replays_every_board_and_drop_at_the_time_it_was_seen_live(genre, data):
    table = Table(*PLAYERS, chart=chart_in(genre), time_limit_s=600).start()
    race, live = table.room.race, {player: [] for player in PLAYERS}
    for player, deed, ms in data.draw(deeds_on(race.drawing)):
        table.now += ms
        before = table.room.seat(player)
        with suppress(Refusal):
            play(table, player, deed)
        seat, ms = table.room.seat(player), table.now - race.starts_at
        if seat.board.marks != before.board.marks:
            live[player].append((ms, seat.board.marks, None))
        if seat.drops > before.drops:
            live[player].append((ms, seat.board.marks, GENRES[genre].inspect(race.chart, seat.board.marks)))
    table.wait(600_000)

    done = compact(RawLog([codec.pack_events([event]) for event in table.log], {}), table.now)
    sealed = unpack_round(done.records[1])
    (outcome,) = done.results
    replay = replay_of(sealed, done.charts[outcome.chart_id], outcome.results)

    assert replay.drawing == race.drawing
    assert tuple(run.result for run in replay.runs) == table.view().room.results
    for run in replay.runs:
        marks, replayed = race.drawing.given, []
        for move in run.moves:
            marks = with_changes(marks, move.changes)
            replayed.append((move.ms, marks, move.landing))
        assert replayed == live[run.result.player]
