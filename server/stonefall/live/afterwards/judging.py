"""From a sealed round to what is in doubt about its solves. It runs in a worker, and so imports little."""

import time
from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.puzzle.chart import Chart
from stonefall.race.state.packing import unpacked
from stonefall.setter.par import par_ms
from stonefall.setter.plausibility import Doubt, doubts_about
from stonefall.store.compaction import unpack_round


class Examined(NamedTuple):
    doubts: dict[str, Doubt | None]
    """By player. None is a solve beyond doubt."""
    par: int | None
    """The chart's, if it is known by now. The next job may go to another worker, and can be given it."""


def doubts_in(
    record: bytes, chart: Chart, players: Collection[str], reasoning_s: float, par: int | None
) -> Examined:
    """For as many of the players as fit into one job, and at least one.

    The checks that need no reasoning always run to their end. The others get `reasoning_s` of the
    processor's time for each solve, so it is the chart that exhausts them, and never a busy machine.
    """

    def par_of(chart: Chart) -> int:
        nonlocal par
        par = par or par_ms(chart)
        return par

    sealed, began = unpack_round(record), time.process_time()
    doubts: dict[str, Doubt | None] = {}
    for result, run in zip(sealed.outcome.results, sealed.runs, strict=True):
        if result.player not in players or result.time_ms is None:
            continue
        moves = zip(accumulate(run.pauses_ms), map(unpacked, run.changes), strict=True)
        strokes = [(ms, changes) for ms, changes in moves if changes]
        plain, reasoned = doubts_about(chart, strokes, result.time_ms, par_of)
        doubt = next(plain, None)
        if reasoning_s and not doubt:
            with suppress(OutOfTime), cpu_limit(reasoning_s):
                doubt = next(reasoned, None)
        doubts[result.player] = doubt
        if time.process_time() - began > reasoning_s:
            break
    return Examined(doubts, par)
