"""Ends races that are overdue, and records results. A race stays due until that has run to its end.

The writes span Cluster slots, so no transaction can cover them. Any process settles any race.
"""

import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from stonefall.live.background import Background
from stonefall.live.context import Context
from stonefall.live.room import LiveRoom
from stonefall.race import events as ev
from stonefall.race.commands import Tick
from stonefall.race.refusal import Refusal
from stonefall.race.rules.closing import closes_at
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.store.errors import StoreError, StoreUnavailable

_log = logging.getLogger(__name__)

_AGAIN_MS = 60_000


class Settlement:
    def __init__(
        self,
        context: Context,
        open_room: Callable[[str], AbstractAsyncContextManager[LiveRoom]],
        background: Background,
    ) -> None:
        self._store, self._hooks = context.store, context.hooks
        self._seal_after_ms = context.seal_after_ms
        self._open_room = open_room
        self._background = background
        self._under_way: set[tuple[str, int]] = set()
        context.hooks.before_append(ev.Started).add(self._expect_by_deadline)
        for kind in (ev.PresenceChanged, ev.Solved, ev.GaveUp):
            context.hooks.before_append(kind).add(self._expect_by_closing)
        context.hooks.before_append(ev.StretchSet).add(self._expect_by_stretch)
        context.hooks.before_append(ev.Ended).add(self._expect_now)

    async def settle_overdue(self) -> None:
        for code, round_number in await self._store.results.overdue(self._store.clock.now()):
            self.settle_soon(code, round_number)

    def settle_soon(self, code: str, round_number: int) -> None:
        if (code, round_number) not in self._under_way:
            self._under_way.add((code, round_number))
            self._background.spawn(self._settle(code, round_number))

    async def record(self, room: Room, outcome: Outcome) -> int | None:
        """Gives the time at which to try again, while a solve is pending."""
        # A solo game is private, so its result does not outlast its log.
        if not room.solo:
            await self._store.results.record(room.code, outcome)
        return await self._hooks.review_round(room, outcome)

    async def _expect_by_deadline(self, event: ev.Started, room: Room) -> None:
        if event.deadline is not None:
            await self._store.results.expect(room.code, room.round, event.deadline)

    async def _expect_by_closing(self, _: ev.Event, room: Room) -> None:
        """The finishers may leave too, and then no process has the room open."""
        if closing := closes_at(room):
            await self._store.results.expect(room.code, room.round, closing)

    async def _expect_by_stretch(self, event: ev.StretchSet, room: Room) -> None:
        await self._store.results.expect(room.code, room.round, closes_at(room) or event.deadline)

    async def _expect_now(self, event: ev.Ended, room: Room) -> None:
        await self._store.results.expect(room.code, room.round, event.at)

    async def _settle(self, code: str, round_number: int) -> None:
        try:
            if again_at := await self._try_to_record(code, round_number):
                await self._store.results.expect(code, round_number, again_at)
            else:
                await self._store.results.stop_expecting(code, round_number)
        except StoreUnavailable:
            pass
        except Exception:
            _log.exception(
                "Round %s of room %s could not be settled", round_number, code, extra={"room": code}
            )
            with suppress(StoreError):
                await self._store.results.expect(code, round_number, self._store.clock.now() + _AGAIN_MS)
        finally:
            self._under_way.discard((code, round_number))

    async def _try_to_record(self, code: str, round_number: int) -> int | None:
        """Gives the time at which to try again, if there is a need."""
        later = self._store.clock.now() + _AGAIN_MS
        try:
            async with self._open_room(code) as room:
                await room.perform(Tick())
                state = room.state
        except Refusal as refusal:
            if refusal.code == "not-found":
                return None
            _log.warning("A race could not be settled yet: %s", refusal.message, extra={"room": code})
            return later
        if outcome := state.outcome(round_number):
            # One without its chart has been sealed, and so was settled before.
            if outcome.chart:
                if again_at := await self.record(state, outcome):
                    return again_at
                await self._store.to_seal.add(code, self._store.clock.now() + self._seal_after_ms)
        elif state.race and state.round == round_number:
            # An end is announced before it is stored, so it may be only a moment away.
            return min(later, closes_at(state) or state.race.deadline or later)
        return None
