"""Work that goes on beside the requests."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from stonefall.store.errors import StoreUnavailable
from stonefall.store.tasks import end_tasks

_log = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._repeated: list[tuple[str, Callable[[], Awaitable[None]], float]] = []

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def repeat(self, what: str, work: Callable[[], Awaitable[None]], pause_s: float) -> None:
        """From the start on. It outlasts outages, which the store logs, and bugs, which are logged here."""
        self._repeated.append((what, work, pause_s))

    def start(self) -> None:
        for repeated in self._repeated:
            self.spawn(_repeat(*repeated))

    async def stop(self) -> None:
        await end_tasks(self._tasks)


async def _repeat(what: str, work: Callable[[], Awaitable[None]], pause_s: float) -> None:
    last_fault = None
    while True:
        try:
            await work()
            last_fault = None
        except StoreUnavailable:
            pass
        except Exception as fault:
            if repr(fault) != last_fault:
                _log.exception("%s failed", what)
            last_fault = repr(fault)
        await asyncio.sleep(pause_s)
