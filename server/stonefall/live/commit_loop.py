"""The process's turn. It commits every room that has work, and then sends the updates that are due."""

import asyncio
import logging
import time
from collections import defaultdict
from contextvars import Context
from math import ceil
from typing import Protocol

from stonefall import metrics

_log = logging.getLogger(__name__)

TURN_S = 0.02


class Committer(Protocol):
    def commit(self) -> None:
        """Must neither wait nor raise."""


class Updater(Protocol):
    def on_turn(self) -> None: ...


class CommitLoop:
    """Rooms that commit in one turn share a pipeline, an fsync and warm caches.

    When it is quiet, nobody waits. Turns are numbered by the clock, and their timer runs only if needed.
    """

    def __init__(self) -> None:
        self.turn = 0
        self._loop = asyncio.get_running_loop()
        self._with_work: dict[Committer, None] = {}
        self._buckets: defaultdict[int, list[Updater]] = defaultdict(list)
        self._busy = False
        """The last turn had work, so new work waits for the next."""
        self._ticking = False
        self._began: float | None = None

    def commit_soon(self, room: Committer) -> None:
        self._with_work[room] = None
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._commit_all, context=Context())
            self._keep_ticking()

    def note_stored(self) -> None:
        """One sample a turn stands for all of its batches, which travel together."""
        if self._began:
            metrics.COMMIT_SECONDS.observe(time.perf_counter() - self._began)
            self._began = None

    def turn_after(self, wait_ms: int) -> int:
        return ceil((self._loop.time() + wait_ms / 1000) / TURN_S)

    def update_on(self, turn: int, updater: Updater) -> None:
        self._keep_ticking()
        self._buckets[turn if turn > self.turn else self.turn + 1].append(updater)

    def _keep_ticking(self) -> None:
        if not self._ticking:
            self._ticking = True
            self.turn = max(self.turn, int(self._loop.time() / TURN_S))
            self._set_timer()

    def _set_timer(self) -> None:
        # An empty context, or every turn would work for the client that happened to start the timer.
        self._loop.call_at((self.turn + 1) * TURN_S, self._take_turn, context=Context())

    def _take_turn(self) -> None:
        self.turn = max(self.turn + 1, int(self._loop.time() / TURN_S))
        self._busy = bool(self._with_work)
        self._ticking = self._busy or bool(self._buckets)
        if self._ticking:
            self._set_timer()
        self._commit_all()
        for turn in [turn for turn in self._buckets if turn <= self.turn]:
            for updater in self._buckets.pop(turn):
                try:
                    updater.on_turn()
                except Exception:
                    _log.exception("A room's update failed")

    def _commit_all(self) -> None:
        rooms, self._with_work = self._with_work, {}
        self._began = time.perf_counter() if rooms else self._began
        for room in rooms:
            room.commit()
