"""Examines a round's solves in a worker, and tells an outage from a chart that cannot be reasoned about."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection

from stonefall.features.holds.store import ExaminationStore
from stonefall.features.replays.service import Replays
from stonefall.jobs.pool import WorkerDied
from stonefall.jobs.workers import Workers
from stonefall.live.afterwards.judging import doubts_in
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.results import Outcome
from stonefall.setter.plausibility import Doubt
from stonefall.store.errors import StoreError

_log = logging.getLogger(__name__)

REASONING_S = 10.0
"""Of the processor's time, for one solve."""
CRASHES_OF_A_BAD_CHART = 5
BAD_CHART_AFTER_MS = 300_000
_JOB_LIMIT_S = 120
_AT_ONCE = 2
_PARS_KEPT = 256
_SHORTEST_PAUSE_MS, _LONGEST_PAUSE_MS = 500, 60_000

Hold = Callable[[str, Doubt], Awaitable[None]]


class Examiner:
    def __init__(self, engine: Engine) -> None:
        self.store = ExaminationStore(engine.store.pipeline)
        self.workers = Workers(_AT_ONCE, _JOB_LIMIT_S)
        self._at_once = asyncio.Semaphore(_AT_ONCE)
        self._charts, self._now = engine.store.charts, engine.store.clock.now
        self._replays = engine.service(Replays)
        self._pars: dict[str, int] = {}

    async def examine(self, code: str, outcome: Outcome, players: Collection[str], hold: Hold) -> int | None:
        """Calls `hold` for each solve in doubt. If any is left unexamined, gives the time to try again."""
        try:
            await self._examine(code, outcome, players, hold)
        except StoreError:
            raise
        except (TimeoutError, Refusal) as failure:
            cause = failure.message if isinstance(failure, Refusal) else "A worker ran out of time."
            _log.warning(
                "Solves in room %s stay pending, to be examined again. %s", code, cause, extra={"room": code}
            )
        except Exception:
            _log.exception("Solves in room %s could not be examined", code, extra={"room": code})
        else:
            return None
        now = self._now()
        failing_ms = now - await self.store.note_failure(code, outcome.round, now)
        return now + min(max(failing_ms, _SHORTEST_PAUSE_MS), _LONGEST_PAUSE_MS)

    async def _examine(self, code: str, outcome: Outcome, players: Collection[str], hold: Hold) -> None:
        progress = await self.store.read(code, outcome.round)
        if not (left := set(players) - progress.examined):
            return
        record, chart = await self._replays.record(code, outcome.round), await self._charts.of(outcome)
        if record is None:
            raise Refusal("unavailable", "The round's moves could not be read.")
        # Workers start, and this one job keeps bringing them down. It may be the reasoning that does it.
        is_bad_chart = (
            progress.crashes >= CRASHES_OF_A_BAD_CHART
            and self._now() - progress.failing_since >= BAD_CHART_AFTER_MS
        )
        while left:
            try:
                doubts = await self._doubts(record, chart, left, 0 if is_bad_chart else REASONING_S)
            except Exception as failure:
                if isinstance(failure, WorkerDied) or not isinstance(failure, TimeoutError | Refusal):
                    await self.store.note_crash(code, outcome.round)
                raise
            assert doubts, "The record lacks a solve of the round."
            for player, doubt in doubts.items():
                if doubt:
                    await hold(player, doubt)
            await self.store.note_examined(code, outcome.round, doubts)
            left -= doubts.keys()

    async def _doubts(
        self, record: bytes, chart: Chart, players: Collection[str], reasoning_s: float
    ) -> dict[str, Doubt | None]:
        key = chart.fingerprint()
        # It queues before it looks, so as to get the par that an earlier job has found meanwhile.
        async with self._at_once:
            doubts, par = await self.workers.run(
                doubts_in, record, chart, players, reasoning_s, self._pars.get(key)
            )
        if par:
            self._pars[key] = par
            if len(self._pars) > _PARS_KEPT:
                del self._pars[next(iter(self._pars))]
        return doubts
