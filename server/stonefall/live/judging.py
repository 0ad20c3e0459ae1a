"""From a sealed round to what is in doubt about its solves. It runs in a worker, and so imports little."""

from contextlib import suppress
from itertools import accumulate

from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.puzzle.chart import Chart
from stonefall.race.state.packing import unpacked
from stonefall.setter.plausibility import Doubt, doubts_about
from stonefall.store.compaction import unpack_round

LIMIT_S = 10


def doubts_in(record: bytes, chart: Chart) -> dict[str, Doubt]:
    """By player. A solve that cannot be judged in time is not in doubt."""
    sealed, doubts = unpack_round(record), {}
    with suppress(OutOfTime), cpu_limit(LIMIT_S):
        for result, run in zip(sealed.outcome.results, sealed.runs, strict=True):
            moves = zip(accumulate(run.pauses_ms), map(unpacked, run.changes), strict=True)
            strokes = [(ms, changes) for ms, changes in moves if changes]
            if result.time_ms is not None and (
                doubt := next(doubts_about(chart, strokes, result.time_ms), None)
            ):
                doubts[result.player] = doubt
    return doubts
