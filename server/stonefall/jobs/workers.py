"""Runs slow work in other processes, so that it never holds up the event loop.

anyio's pool kills a job that is past its time limit, which the standard pool cannot do.
"""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from stonefall.budgets.callers import Caller, current_caller
from stonefall.jobs.job import run_job
from stonefall.jobs.turns import Turns
from stonefall.race.refusal import Refusal

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_START_LIMIT_S = 30
_START_TRIES = 3
_WATCH_EVERY_S = 0.1


class WorkerDied(Refusal):
    """It had started, and died in the job. Unlike a timeout, that says nothing of how hard the job is."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The server's work on this was cut short. Try again shortly.")


class Workers:
    """A lane of its own for one kind of work, so that one kind cannot starve another."""

    def __init__(self, at_once: int, time_limit_s: float) -> None:
        self._turns = Turns(at_once)
        self._no_limiter = anyio.CapacityLimiter(math.inf)
        self._time_limit_s = time_limit_s

    async def run(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """Raises TimeoutError, and kills the worker, if the job itself runs past the time limit.

        Raises Refusal if the worker dies or none starts, or if the caller has too many jobs or has gone.
        """
        caller = current_caller()
        async with self._turns.take(caller):
            with _unless_abandoned(caller):
                await self._warm_up(job)
                return await self._in_process(self._time_limit_s, job, arguments)

    async def _warm_up(self, job: object) -> None:
        """Has a process import the job before the clock runs. The first may have died while it was idle."""
        for _ in range(_START_TRIES):
            with suppress(TimeoutError, WorkerDied):
                await self._in_process(_START_LIMIT_S, callable, (job,))
                return
        raise Refusal("unavailable", "The server is busy. Try again shortly.")

    async def _in_process(
        self, time_limit_s: float, job: Callable[..., _Result], arguments: tuple[Any, ...]
    ) -> _Result:
        with anyio.fail_after(time_limit_s):
            try:
                return await anyio.to_process.run_sync(
                    run_job, time_limit_s, job, arguments, cancellable=True, limiter=self._no_limiter
                )
            except anyio.BrokenWorkerProcess as error:
                raise WorkerDied from error


@contextmanager
def _unless_abandoned(caller: Caller | None) -> Iterator[None]:
    """Only in the request's own task: one that it has started may be working for others too."""
    if caller is None or caller.task is not asyncio.current_task():
        yield
        return

    async def watch() -> None:
        while not caller.has_gone():  # noqa: ASYNC110 - aiohttp tells a handler nothing of a lost connection
            await asyncio.sleep(_WATCH_EVERY_S)
        scope.cancel()

    if not caller.has_gone():
        watcher = asyncio.create_task(watch())
        with anyio.CancelScope() as scope:
            try:
                yield
                return
            finally:
                watcher.cancel()
    raise Refusal("unavailable", "The request was abandoned.")
