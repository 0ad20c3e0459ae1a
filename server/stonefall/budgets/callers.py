"""The client for whom the running code works, and the charging of that work. Background work has none."""

import asyncio
import time
import types
from collections.abc import Awaitable, Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from stonefall.budgets.budget import Budget
from stonefall.budgets.door import Door

_Result = TypeVar("_Result")


@dataclass(slots=True)
class Caller:
    """One request."""

    address: str
    player: str | None
    budget: Budget
    """Of the event loop's seconds."""
    has_gone: Callable[[], bool]
    task: "asyncio.Task[Any] | None" = field(default_factory=asyncio.current_task)
    ended: bool = False
    """A task that a request starts, such as a room's, inherits its caller and may outlive it."""
    _leave: Callable[[float], None] | None = None
    _cost_s: float = 0

    async def wait_at(self, door: Door) -> None:
        """Once, before the work begins."""
        self._leave = await door.enter()

    def charge(self, seconds: float) -> None:
        self._cost_s += seconds
        self.budget.spend(seconds)

    def end(self) -> None:
        if not self.ended and self._leave:
            self._leave(self._cost_s)
        self.ended = True


_CALLER: ContextVar[Caller | None] = ContextVar("caller", default=None)


def current_caller() -> Caller | None:
    caller = _CALLER.get()
    return None if caller is None or caller.ended else caller


@contextmanager
def working_for(caller: Caller) -> Iterator[None]:
    before = _CALLER.set(caller)
    try:
        yield
    finally:
        caller.end()
        _CALLER.reset(before)


def stop_charging() -> None:
    """For a request that goes on as a socket, which pays by the message."""
    if caller := current_caller():
        caller.end()


async def charged(work: Awaitable[_Result]) -> _Result:
    """Charges the CPU time to the caller, if any. It never waits."""
    return await _step_by_step(work)


@types.coroutine
def _step_by_step(work: Awaitable[_Result]) -> Generator[Any, None, _Result]:
    caller, steps = current_caller(), work.__await__()
    thrown: BaseException | None = None
    while thrown or (caller and not caller.ended):
        assert caller is not None
        began = time.thread_time()
        try:
            awaited = steps.throw(thrown) if thrown else next(steps)
        except StopIteration as stop:
            result: _Result = stop.value
            return result
        finally:
            caller.charge(time.thread_time() - began)
        try:
            thrown = None
            yield awaited
        except BaseException as error:
            thrown = error
    return (yield from steps)
