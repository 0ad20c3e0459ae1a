"""Gets the workload of a race that is being watched. Nothing waits for it."""

import asyncio
import logging
from collections.abc import Callable
from contextvars import Context

from stonefall.live.hooks import Hooks
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.workload import Workload
from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room
from stonefall.store.errors import StoreUnavailable

_log = logging.getLogger(__name__)

# Before each try. The first keeps the work clear of the start, and spares it if a rival finishes just after.
_PAUSES_S = (1, 5, 30)
# Delayed spectators may be a round behind.
_ROUNDS_KEPT = 2


class Workloads:
    """Of one room, by round."""

    __slots__ = ("_arrived", "_found", "_hooks", "_searches")

    def __init__(self, hooks: Hooks, arrived: Callable[[], None]) -> None:
        self._hooks, self._arrived = hooks, arrived
        self._searches: dict[int, asyncio.Task[None]] = {}
        self._found: dict[int, Workload] = {}

    def of(self, room: Room) -> Workload | None:
        """For someone who sees wrong marks. The first call during a race sends for it."""
        race = room.race
        is_wanted = race and race.ended_at is None and race.chart.answer
        if race and is_wanted and room.round not in self._searches:
            if len(self._searches) == _ROUNDS_KEPT:
                oldest = min(self._searches)
                self._searches.pop(oldest).cancel()
                self._found.pop(oldest, None)
            # In a context of its own, so that it is not charged to whoever happened to look first.
            search = asyncio.create_task(self._search(room.round, race.chart), context=Context())
            self._searches[room.round] = search
        return self._found.get(room.round)

    def close(self) -> None:
        for search in self._searches.values():
            search.cancel()

    async def _search(self, round_number: int, chart: Chart) -> None:
        for pause_s in _PAUSES_S:
            await asyncio.sleep(pause_s)
            try:
                workload = await self._hooks.find_workload(chart)
            except (Refusal, StoreUnavailable):
                continue
            except Exception:
                _log.exception("Finding a chart's workload failed")
                return
            if workload:
                self._found[round_number] = workload
                self._arrived()
            return
