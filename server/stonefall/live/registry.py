"""Opens, shares and closes this process's rooms, and does their periodic work."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from stonefall import metrics
from stonefall.live.afterwards.settlement import Settlement
from stonefall.live.background import Background
from stonefall.live.context import Context
from stonefall.live.custody import Access, Embargo, Need
from stonefall.live.garbage import Garbage
from stonefall.live.room import LiveRoom
from stonefall.live.writing.appending import append, entry_of
from stonefall.live.writing.batch import transitions
from stonefall.race.codes import new_code
from stonefall.race.events import Event, Joined
from stonefall.race.record.erasure import event_without
from stonefall.race.refusal import Refusal
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.race.views.sight import visible_outcomes
from stonefall.store.living import earlier_ids, holding
from stonefall.store.logs import EMPTY

_TICK_S = 1
_TICKED_AT_ONCE = 16
"""All rooms in one go would hold up a turn."""
_LINGER_TICKS = 10
_OPEN_PATIENCE_S = 8

Opening = Callable[[str, int], list[Event]]
"""Gives a room's first events, for a code and a time."""


class Found(NamedTuple):
    room: Room | None
    """None once its log has expired, and for someone who may have only its past."""
    outcomes: tuple[Outcome, ...]
    """Of every finished round that the viewer may know of."""
    embargo: Embargo | None


class Registry:
    def __init__(self, context: Context, background: Background) -> None:
        self.context = context
        self._rooms: dict[str, LiveRoom] = {}
        self._users: Counter[str] = Counter()
        self._garbage = Garbage()
        self._unused_ticks: Counter[str] = Counter()
        self._living: frozenset[str] | None = None
        self.settlement = Settlement(context, self.open, background)
        background.repeat("Hearing other processes", context.store.pubsub.run, _TICK_S)
        background.repeat("Timing the event loop", metrics.watch_loop, _TICK_S)
        background.repeat("Following Redis", context.store.refresh, _TICK_S)
        background.repeat("The heartbeat", self.send_heartbeat, _TICK_S)
        background.repeat("Settling overdue races", self.settlement.settle_overdue, _TICK_S)
        background.repeat("Tending rooms", self._tick, _TICK_S)

    def close(self) -> None:
        for room in self._rooms.values():
            room.close(Refusal("unavailable", "The server is restarting."))

    def open_rooms(self) -> list[Room]:
        return [room.state for room in self.live_rooms()]

    def live_rooms(self) -> list[LiveRoom]:
        return [room for room in self._rooms.values() if room.loaded and not room.closed]

    async def create(self, opening: Opening) -> str:
        while True:
            if await self.create_at(code := await self.free_code(), opening):
                return code

    async def free_code(self) -> str:
        """It is not reserved."""
        while True:
            if await self.is_free(code := new_code(secrets.choice)):
                return code

    async def is_free(self, code: str) -> bool:
        """An expired room's results and replays keep its code."""
        store = self.context.store
        return not (
            await store.results.of_room(code)
            or await store.rounds.exist(code)
            or await store.logs.exists(code)
        )

    async def create_at(self, code: str, opening: Opening) -> bool:
        """For a code that was free. False if it has a room by now."""
        store = self.context.store
        events = opening(code, store.clock.now())
        joining = (event.player for event in events if isinstance(event, Joined))
        async with holding(store.pipeline, joining) as deleted:
            for player in deleted:
                events = [event_without(player, event) for event in events]
            made = transitions(None, events)
            return await append(self.context, entry_of(EMPTY, made), made)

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
            self._garbage.departures += 1
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]

    async def state_of(self, code: str) -> Room:
        async with self.open(code) as room:
            return room.state

    async def find(
        self, code: str, viewer: str | None, need: Need = Need.EVERYTHING, *, with_earlier: bool = True
    ) -> Found:
        """A room, on someone's behalf. Raises Refusal if it is not there, or if custody keeps them out."""
        custody = self.context.custody
        try:
            room = await self.state_of(code)
        except Refusal as refusal:
            if refusal.code == "not-found" and (kept := await self.context.store.results.of_room(code)):
                past = await self._open_to(viewer, await custody.access(code, kept[0].club, viewer), kept)
                return Found(None, past, await custody.require(code, kept[0].managed, viewer, need))
            raise
        embargo = await custody.require(code, room.managed or room.solo, viewer, need)
        if (access := await custody.access(code, room.club, viewer)) is not Access.ROOM:
            kept = await self.context.store.results.of_room(code)
            return Found(None, await self._open_to(viewer, access, kept), embargo)
        outcomes = room.outcomes
        if with_earlier and outcomes and (first := outcomes[0].round) > 1:
            outcomes = (
                *(past for past in await self.context.store.results.of_room(code) if past.round < first),
                *outcomes,
            )
        return Found(room, visible_outcomes(room, outcomes, viewer, self.context.store.clock.now()), embargo)

    async def _current(self, code: str) -> LiveRoom:
        if room := self._rooms.get(code):
            # It closes if its log has expired or was rewound, and is then read afresh.
            with suppress(Refusal):
                await room.perform()
        room = self._rooms.get(code)
        if room is None or room.closed:
            room = self._rooms[code] = LiveRoom(code, self.context, self.settlement.settle_soon)
        if not room.loaded:
            await room.perform()
        return room

    async def send_heartbeat(self) -> None:
        self._living = await self.context.store.heartbeat(self.context.node)

    async def _tick(self) -> None:
        # Each list of the living serves once, so that an old one never marks a newer process as dead.
        living, self._living = self._living, None
        self._close_unused()
        self._garbage.tend(self._users.total())
        for count, room in enumerate(list(self._rooms.values()), 1):
            room.tick(living)
            if count % _TICKED_AT_ONCE == 0:
                await asyncio.sleep(0)
        metrics.ROOMS.set(len(self._rooms))

    def _close_unused(self) -> None:
        for code, room in list(self._rooms.items()):
            if code not in self._users:
                self._unused_ticks[code] += 1
            if room.closed or self._unused_ticks[code] > _LINGER_TICKS:
                room.close(Refusal("unavailable", "The room was closed."))
                del self._rooms[code], self._unused_ticks[code]

    async def _open_to(
        self, viewer: str | None, access: Access, outcomes: Sequence[Outcome]
    ) -> tuple[Outcome, ...]:
        """Raises Refusal if that leaves nothing."""
        if access is Access.OWN_ROUNDS:
            own = {viewer, *await earlier_ids(self.context.store.pipeline, viewer)} if viewer else set()
            outcomes = [each for each in outcomes if any(result.player in own for result in each.people)]
        if not outcomes:
            raise access.refusal()
        return tuple(outcomes)
