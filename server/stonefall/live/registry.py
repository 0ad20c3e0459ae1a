"""Opens, shares and closes this process's rooms, and does their periodic work."""

import asyncio
import gc
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from stonefall.live import metrics
from stonefall.live.appending import append, transitions
from stonefall.live.context import Context
from stonefall.live.noticeboard import Noticeboard
from stonefall.live.room import LiveRoom
from stonefall.live.settlement import Settlement
from stonefall.race.codes import new_code
from stonefall.race.events import Event
from stonefall.race.refusal import Refusal
from stonefall.store.errors import StoreUnavailable
from stonefall.store.logs import EMPTY
from stonefall.store.tasks import end_tasks

_TICK_S = 1
_LINGER_TICKS = 10
_DEPARTURES_TO_COLLECT = 250
_OPEN_PATIENCE_S = 8


class Registry:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._noticeboard = Noticeboard(context.store.listings)
        self._rooms: dict[str, LiveRoom] = {}
        self._users: Counter[str] = Counter()
        self._departures = 0
        self._unused_ticks: Counter[str] = Counter()
        self._settlement = Settlement(context.store, self.open, self._spawn)
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, *background: Coroutine[Any, Any, None]) -> None:
        await self.context.store.heartbeat(self.context.node)
        for work in (
            self.context.store.pubsub.run(),
            self._tick_forever(),
            metrics.watch_loop(),
            *background,
        ):
            self._spawn(work)

    async def stop(self) -> None:
        for room in self._rooms.values():
            room.close(Refusal("unavailable", "The server is restarting."))
        await end_tasks(self._tasks)

    async def create(self, opening: Callable[[str, int], list[Event]]) -> str:
        """`opening` gives the first events, for a code and a time."""
        store = self.context.store
        while True:
            code = new_code(secrets.choice)
            # An expired room's results keep its code.
            if await store.results.of_room(code) or await store.logs.exists(code):
                continue
            if await append(self.context, EMPTY, transitions(None, opening(code, store.clock.now()))):
                return code

    @asynccontextmanager
    async def open(self, code: str) -> AsyncIterator[LiveRoom]:
        """The room, caught up with its log. Raises Refusal if there is none, or if Redis is away."""
        self._users[code] += 1
        self._unused_ticks.pop(code, None)
        try:
            try:
                room = await asyncio.wait_for(self._current(code), _OPEN_PATIENCE_S)
            except TimeoutError:
                raise Refusal("unavailable", "The server is reconnecting to its storage.") from None
            yield room
        finally:
            self._departures += 1
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]

    async def _current(self, code: str) -> LiveRoom:
        if room := self._rooms.get(code):
            # It closes if its log has expired or was rewound, and is then read afresh.
            with suppress(Refusal):
                await room.perform()
        room = self._rooms.get(code)
        if room is None or room.closed:
            room = self._rooms[code] = LiveRoom(code, self.context, self._settlement.settle_soon)
        if not room.loaded:
            await room.perform()
        return room

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _tick_forever(self) -> None:
        store = self.context.store
        while True:
            await asyncio.sleep(_TICK_S)
            living = None
            with suppress(StoreUnavailable):
                await store.refresh()
                await self._settlement.settle_overdue()
                states = (room.state for room in self._rooms.values() if room.loaded and not room.closed)
                await self._noticeboard.update(states, store.clock.now())
                living = await store.heartbeat(self.context.node)
            self._close_unused()
            self._collect_garbage()
            for room in self._rooms.values():
                room.tick(living)
            metrics.ROOMS.set(len(self._rooms))

    def _close_unused(self) -> None:
        for code, room in list(self._rooms.items()):
            if code not in self._users:
                self._unused_ticks[code] += 1
            if room.closed or self._unused_ticks[code] > _LINGER_TICKS:
                room.close(Refusal("unavailable", "The room was closed."))
                del self._rooms[code], self._unused_ticks[code]

    def _collect_garbage(self) -> None:
        """Closed sockets and rooms are reference cycles, and a race itself makes none."""
        if self._departures > _DEPARTURES_TO_COLLECT + self._users.total():
            self._departures = 0
            gc.collect()
