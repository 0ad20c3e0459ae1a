"""What one move costs on the largest chart."""

import gc
import random
import tracemalloc

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.puzzle.chart import Chart
from stonefall.race import commands as cmd
from stonefall.race.limits import Limits
from stonefall.race.picks import fixed_pick
from stonefall.race.state.derived import faults_of, landing_of
from stonefall.race.state.packing import packed, unpacked
from stonefall.store.codec import pack_events
from tests.support.table import Table

CELLS = 2500


def large_race(*players, **options):
    table = Table(*players, **options)
    table.do(cmd.Configure(players[0], fixed_pick("text", Chart("stostone", "50x50"))))
    return table.start()


def scribble(rng):
    return [(cell, rng.randint(1, 2)) for cell in rng.sample(range(CELLS), CELLS)]


MOVES = {
    "scribble": lambda table, rng: table.stroke("ana", scribble(rng)),
    "one cell": lambda table, _: table.stroke("ana", [(0, 3 - table.room.seat("ana").board.marks[0])]),
    "drop": lambda table, _: table.do(cmd.Drop("ana", 1)),
}


@pytest.mark.parametrize("move", MOVES)
def test_no_move_on_a_full_wrong_board_adds_more_than_a_few_kib_even_under_a_delay(move):
    table, rng = large_race("ana", visibility="delayed", delay_s=600), random.Random(0)
    table.stroke("ana", scribble(rng))
    sizes, held = [], []
    tracemalloc.start()
    try:
        for _ in range(2):
            sizes += [len(pack_events(MOVES[move](table, rng))) for _ in range(4)]
            # These have a fixed size.
            faults_of.cache_clear()
            landing_of.cache_clear()
            gc.collect()
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert max(sizes) < 4096
    assert (held[1] - held[0]) / 4 < 8192


def test_a_seat_message_stays_small_and_the_older_history_still_undoes():
    table, rng = large_race("ana"), random.Random(0)
    for _ in range(20):
        table.stroke("ana", scribble(rng)[1:])
    assert len(msgspec.msgpack.encode(table.room.seat("ana").board.state())) < 64 * 1024
    for _ in range(20):
        table.stroke("ana", action="undo")
    assert not any(table.room.seat("ana").board.marks)


def test_a_seat_that_has_used_its_share_is_refused_and_its_rival_is_not():
    table = large_race("ana", "ben", limits=Limits(max_round_cells=10_000))
    for _ in range(2):
        table.do(cmd.Drop("ana", 1))
    assert "5,000 cells" in table.refusal(cmd.Drop("ana", 1)).message
    assert table.do(cmd.Drop("ben", 1))


@given(st.dictionaries(st.integers(0, 100_000), st.integers(0, 511), min_size=25, max_size=60))
def test_packing_keeps_every_change(changes):
    assert sorted(unpacked(packed(tuple(changes.items())))) == sorted(changes.items())
