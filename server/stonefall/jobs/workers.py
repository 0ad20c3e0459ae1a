"""Runs slow work in other processes, so that it never holds up the event loop.

anyio's pool kills a job that is past its time limit, which the standard pool cannot do.
"""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from stonefall.jobs.job import run_job

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class Workers:
    """A lane of its own for one kind of work, so that one kind cannot starve another."""

    def __init__(self, at_once: int, time_limit_s: float) -> None:
        self._limiter = anyio.CapacityLimiter(at_once)
        self._time_limit_s = time_limit_s

    async def run(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """Raises TimeoutError, and kills the worker, past the time limit. Waiting for a turn counts."""
        with anyio.fail_after(self._time_limit_s):
            try:
                return await anyio.to_process.run_sync(
                    run_job, self._time_limit_s, job, arguments, cancellable=True, limiter=self._limiter
                )
            except anyio.BrokenWorkerProcess as error:
                raise TimeoutError from error
