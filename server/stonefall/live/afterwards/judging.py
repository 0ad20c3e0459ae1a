"""From a sealed round to what is in doubt about its solves. It runs in a worker, and so imports little."""

import time
from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate

from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.puzzle.chart import Chart
from stonefall.race.state.packing import unpacked
from stonefall.setter.plausibility import Doubt, doubts_about, plain_doubts
from stonefall.store.compaction import unpack_round


def doubts_in(
    record: bytes, chart: Chart, players: Collection[str], reasoning_s: float
) -> dict[str, Doubt | None]:
    """For as many of the players as fit into one job, and at least one. None is a solve beyond doubt.

    The checks that need no reasoning always run to their end. The others get `reasoning_s` of the
    processor's time for each solve, so it is the chart that exhausts them, and never a busy machine.
    """
    sealed, began = unpack_round(record), time.process_time()
    doubts: dict[str, Doubt | None] = {}
    for result, run in zip(sealed.outcome.results, sealed.runs, strict=True):
        if result.player not in players or result.time_ms is None:
            continue
        moves = zip(accumulate(run.pauses_ms), map(unpacked, run.changes), strict=True)
        strokes = [(ms, changes) for ms, changes in moves if changes]
        doubt = next(plain_doubts(chart, strokes, result.time_ms), None)
        if reasoning_s and not doubt:
            with suppress(OutOfTime), cpu_limit(reasoning_s):
                doubt = next(doubts_about(chart, strokes, result.time_ms), None)
        doubts[result.player] = doubt
        if time.process_time() - began > reasoning_s:
            break
    return doubts
