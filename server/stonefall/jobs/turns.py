"""Whose job runs next."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from stonefall.budgets.callers import Caller
from stonefall.race.refusal import Refusal

MAX_WAITING = 200


@dataclass(eq=False, slots=True)
class _Job:
    address: str | None
    """None for background work."""
    player: str | None
    may_run: asyncio.Event = field(default_factory=asyncio.Event)


class Turns:
    """The address that has had the least worker time goes first, and then likewise among its players.

    A job can take minutes, so order is not enough: a player runs one job at a time, and if one address
    fills every place, there is one more for the others.
    """

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._waiting: list[_Job] = []
        self._running: list[_Job] = []
        self._used_s: dict[str | None, defaultdict[str | None, float]] = {}
        """By address and player, for as long as the address has jobs here."""

    @asynccontextmanager
    async def take(self, caller: Caller | None) -> AsyncIterator[None]:
        job = _Job(caller.address, caller.player) if caller else _Job(None, None)
        if caller and sum(other.address == job.address for other in self._waiting) >= MAX_WAITING:
            raise Refusal("too-fast", f"One address can have {MAX_WAITING} requests waiting for a worker.")
        self._used_s.setdefault(job.address, defaultdict(float))
        self._waiting.append(job)
        self._start_next()
        began = None
        try:
            await job.may_run.wait()
            began = time.monotonic()
            yield
        finally:
            (self._running if job.may_run.is_set() else self._waiting).remove(job)
            if began is not None:
                self._used_s[job.address][job.player] += time.monotonic() - began
            if all(other.address != job.address for other in (*self._running, *self._waiting)):
                del self._used_s[job.address]
            self._start_next()

    def _start_next(self) -> None:
        while ready := list(filter(self._has_place, self._waiting)):
            job = self._most_deserving(ready)
            self._waiting.remove(job)
            self._running.append(job)
            job.may_run.set()

    def _has_place(self, job: _Job) -> bool:
        running = self._running
        if len(running) < self._at_once:
            return job.address is None or all(
                (j.address, j.player) != (job.address, job.player) for j in running
            )
        holders = {other.address for other in running}
        return len(running) == self._at_once and len(holders) == 1 and job.address not in holders

    def _most_deserving(self, jobs: list[_Job]) -> _Job:
        busy = {job.address for job in self._running}
        totals = {address: sum(players.values()) for address, players in self._used_s.items()}
        return min(
            jobs,
            key=lambda job: (
                job.address in busy,
                totals[job.address],
                self._used_s[job.address].get(job.player, 0),
            ),
        )
