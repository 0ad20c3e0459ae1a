"""The process's turn. It commits every room that has work, and then sends the updates that are due."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from contextvars import Context
from math import ceil
from typing import Protocol

from stonefall import metrics

_log = logging.getLogger(__name__)

TURN_S = 0.02
CROWD = 8
"""A turn with so many rooms to commit makes the process crowded, for the next second."""
_CROWDED_TURNS = 50


class Committer(Protocol):
    def commit(self) -> bool:
        """Must neither wait nor raise. If True, a write is on its way, and `note_stored` follows it."""


class Updater(Protocol):
    def on_turn(self, turn: int) -> None: ...


class CommitLoop:
    """Rooms that commit in one turn share a pipeline, an fsync and warm caches.

    When it is quiet, nobody waits. Turns are numbered by the clock, and their timer runs only if needed.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._turn = 0
        self._with_work: dict[Committer, None] = {}
        self._buckets: defaultdict[int, list[Updater]] = defaultdict(list)
        self._busy = False
        """The last turn had work, so new work waits for the next."""
        self._ticking = False
        self._sent_at: float | None = None
        self._crowded_until = 0
        self._gather: Callable[[], None] | None = None

    def is_crowded(self) -> bool:
        """If so, new work is likely to wait for the next turn, however soon it is handed in."""
        return self._ticking and self._turn < self._crowded_until

    def begin_next_turn_with(self, gather: Callable[[], None]) -> None:
        """What it hands in is committed in that same turn. It must neither wait nor raise."""
        self._gather = gather
        self._start_ticking()

    def commit_soon(self, room: Committer) -> None:
        self._with_work[room] = None
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._commit_all, context=Context())
            self._start_ticking()

    def update_after(self, wait_ms: int, updater: Updater) -> int:
        """Gives the turn on which `updater` will be called."""
        if not self._ticking:
            self._start_ticking()
        turn = ceil((self._loop.time() + wait_ms / 1000) / TURN_S)
        self._buckets[turn].append(updater)
        return turn

    def note_stored(self) -> None:
        """The first reply of a turn stands for all of its writes, which travel together."""
        if self._sent_at:
            metrics.COMMIT_SECONDS.observe(time.perf_counter() - self._sent_at)
            self._sent_at = None
            self._loop.call_soon(self._update_all)

    def _start_ticking(self) -> None:
        if not self._ticking:
            self._ticking = True
            self._turn = max(self._turn, int(self._loop.time() / TURN_S))
            self._set_timer()

    def _set_timer(self) -> None:
        # An empty context, or every turn would work for the client that happened to start the timer.
        self._loop.call_at((self._turn + 1) * TURN_S, self._take_turn, context=Context())

    def _take_turn(self) -> None:
        self._turn = max(self._turn + 1, int(self._loop.time() / TURN_S))
        self._gather_work()
        self._busy = bool(self._with_work)
        if len(self._with_work) >= CROWD:
            self._crowded_until = self._turn + _CROWDED_TURNS
        self._ticking = self._busy or bool(self._buckets or self._gather)
        if self._ticking:
            self._set_timer()
        unanswered = self._sent_at is not None
        # Updates wait for the replies, to take in their moves and share their writes. But not for a stall.
        if not self._commit_all() or unanswered:
            self._update_all()

    def _gather_work(self) -> None:
        gather, self._gather = self._gather, None
        if gather:
            # So that `commit_soon` leaves the work to this turn.
            self._busy = True
            gather()

    def _commit_all(self) -> bool:
        rooms, self._with_work = self._with_work, {}
        began, sent = time.perf_counter(), False
        for room in rooms:
            sent |= room.commit()
        self._sent_at = began if sent else None
        return sent

    def _update_all(self) -> None:
        for turn in [turn for turn in self._buckets if turn <= self._turn]:
            for updater in self._buckets.pop(turn):
                try:
                    updater.on_turn(turn)
                except Exception:
                    _log.exception("A room's update failed")
