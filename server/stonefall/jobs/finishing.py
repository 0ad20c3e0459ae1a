"""The jobs of "Finish it for me"."""

import time
from contextlib import suppress
from typing import NamedTuple

from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.jobs.forking import is_wanted
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.finishing import Finished, best_so_far
from stonefall.setter.formats.chart_file import read_unfinished_file
from stonefall.setter.reading import read_upload
from stonefall.setter.solving import for_seconds

IMPROVING_S = 1.5
"""Processor time, after which a suggestion of the asked grade will do."""
SEARCHING_S = 10
WAITING_S = 30
"""By the clock, for a busy machine."""


class Outcome(NamedTuple):
    best: Finished | None
    is_cut_short: bool
    """The time ran out before a suggestion of the asked grade was complete."""


def read(text: str, max_cells: int) -> Chart:
    try:
        return read_upload(text, max_cells)[0]
    except ChartError:
        if not text.lstrip().startswith("{"):
            raise
        return read_unfinished_file(text, max_cells)


def finish(drawn: Chart, grade: str, seed: int, searching_s: float = SEARCHING_S) -> Outcome:
    began, in_time, best = time.process_time(), for_seconds(WAITING_S), None
    with suppress(OutOfTime), cpu_limit(searching_s):
        for best in best_so_far(drawn, grade, seed):
            if _will_do(best, grade) and time.process_time() - began > IMPROVING_S:
                break
            if not (in_time() and is_wanted()):
                raise OutOfTime
        return Outcome(best, False)
    return Outcome(best, not _will_do(best, grade))


def _will_do(best: Finished | None, grade: str) -> bool:
    return best is not None and best.is_pruned and best.chart.difficulty == grade
