"""Runs slow work in other processes, so that it never holds up the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple, cast

from stonefall.budgets.callers import Caller, current_caller
from stonefall.jobs.pool import POOL
from stonefall.jobs.turns import Turns
from stonefall.race.refusal import Refusal

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_WATCH_EVERY_S = 0.1
_WATCH_CLOSELY_EVERY_S = 0.02
"""In a lane that gives way, the caller's next job is usually waiting already."""


class Workers:
    """A lane of its own for one kind of work, so that one kind cannot starve another."""

    def __init__(self, at_once: int, time_limit_s: float, gives_way: bool = False) -> None:
        """A lane that gives way has the processor after the others, and its jobs watch `is_wanted`."""
        self._gives_way = gives_way
        self._turns = Turns(at_once)
        self._time_limit_s = time_limit_s

    async def run(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """Raises TimeoutError, and kills the worker, if the job itself runs past the time limit.

        Raises Refusal if the worker dies or none starts, or if the caller has too many jobs or has gone.
        """
        caller, every_s = current_caller(), _WATCH_CLOSELY_EVERY_S if self._gives_way else _WATCH_EVERY_S
        async with self._turns.take(caller), _unless_abandoned(caller, every_s):
            return cast(_Result, await POOL.run(self._time_limit_s, job, arguments, self._gives_way))

    async def run_or_refuse(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """For a job that runs past the time limit only on a machine that is overloaded."""
        try:
            return await self.run(job, *arguments)
        except TimeoutError:
            raise Refusal("unavailable", "The server is busy. Try again shortly.") from None


@asynccontextmanager
async def _unless_abandoned(caller: Caller | None, every_s: float) -> AsyncIterator[None]:
    """Only in the request's own task: one that it has started may be working for others too."""
    if caller is None or caller.task is not asyncio.current_task():
        yield
        return

    timer: asyncio.TimerHandle

    def watch() -> None:
        """aiohttp tells a handler nothing of a lost connection."""
        nonlocal timer
        if caller.has_gone():
            limit.reschedule(0)
        else:
            timer = loop.call_later(every_s, watch)

    if not caller.has_gone():
        loop = asyncio.get_running_loop()
        timer = loop.call_later(every_s, watch)
        try:
            async with asyncio.timeout(None) as limit:
                yield
                return
        except TimeoutError:
            if not limit.expired():
                raise
        finally:
            timer.cancel()
    raise Refusal("unavailable", "The request was abandoned.")
