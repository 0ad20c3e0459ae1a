"""Lets a caller's newer request cancel the work for their older one."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager

from stonefall.budgets.callers import current_caller
from stonefall.race.refusal import Refusal


class _Request:
    def __init__(self, message: str) -> None:
        self._message, self._is_superseded = message, False
        self._limit: asyncio.Timeout | None = None

    def supersede(self) -> None:
        self._is_superseded = True
        if self._limit:
            self._limit.reschedule(0)

    @asynccontextmanager
    async def unless_superseded(self) -> AsyncIterator[None]:
        if not self._is_superseded:
            try:
                async with asyncio.timeout(None) as self._limit:
                    yield
                    return
            except TimeoutError:
                if not self._is_superseded:
                    raise
            finally:
                self._limit = None
        raise Refusal("out-of-order", self._message)


class Succession:
    """It knows this process's requests only. A client that hangs up cancels its work on any process."""

    def __init__(self, message: str) -> None:
        """The older request is refused with `message`."""
        self._message = message
        self._newest: dict[tuple[str, str], _Request] = {}

    @contextmanager
    def newest(self, subject: str | None) -> Iterator[Callable[[], AbstractAsyncContextManager[None]]]:
        """Gives what to put around the work that may be cancelled. With no subject, none ever is."""
        request, caller = _Request(self._message), current_caller()
        if subject is None or caller is None:
            yield request.unless_superseded
            return
        key = caller.player or caller.address, subject
        if older := self._newest.get(key):
            older.supersede()
        self._newest[key] = request
        try:
            yield request.unless_superseded
        finally:
            if self._newest.get(key) is request:
                del self._newest[key]
