"""Starts a match's race, or calls it off. Every step can be done again by another process."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

from stonefall.features.charts.service import Charts
from stonefall.features.players.service import Players
from stonefall.features.quick.match import QUICK, Match, next_step, present_in
from stonefall.features.quick.store import QueueStore
from stonefall.live.engine import Engine
from stonefall.live.registry import Registry
from stonefall.live.room import LiveRoom
from stonefall.puzzle.chart import Chart
from stonefall.race import commands as cmd
from stonefall.race.picks import order_of
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import MANAGER
from stonefall.race.state.pick import Pick


@asynccontextmanager
async def quick_room(registry: Registry, code: str) -> AsyncIterator[LiveRoom | None]:
    """None if there is no room, or if one of another kind took the code before the match used it."""
    async with AsyncExitStack() as stack:
        room = None
        try:
            room = await stack.enter_async_context(registry.open(code))
        except Refusal as refusal:
            if refusal.code != "not-found":
                raise
        yield room if room and room.state.managed == QUICK else None


async def unseat(room: LiveRoom, player: str) -> None:
    """Never from a race, where leaving is giving up."""
    if room.state.race is None:
        with suppress(Refusal):
            await room.perform(cmd.Leave(player))
        if room.closed:
            raise Refusal(room.closed.code, room.closed.message)


class Starter:
    def __init__(self, engine: Engine, store: QueueStore) -> None:
        self._store, self._registry, self._now = store, engine.registry, engine.store.clock.now
        self._stock, self._banned = engine.service(Charts).stock, engine.service(Players).banned

    async def advance(self, match: Match) -> None:
        async with quick_room(self._registry, match.code) as room:
            if room and room.state.race:
                await self._store.change(match, None)
                return
            step = next_step(match, room.state if room else None, await self._banned(), self._now())
            if room and step == "start" and await self._is_still(match):
                await self._start(room, match)
        if step == "call off":
            await self._call_off(match)

    async def _is_still(self, match: Match) -> bool:
        return await self._store.match(match.code) == match

    async def _start(self, room: LiveRoom, match: Match) -> None:
        order = order_of(room.state.pick.billing)
        chart = await self._stock.take(order)

        async def taken(_: Pick) -> Chart:
            return chart

        # With none in stock the chart takes a while, in which someone may have gone.
        is_on, banned = await self._is_still(match), await self._banned()
        if not is_on or room.state.race or next_step(match, room.state, banned, self._now()) != "start":
            await self._stock.put_back(order, chart)
            return
        # A seat for someone who is not there would keep the others from their results.
        present = present_in(room.state, banned)
        for absent in [p for p in room.state.members if room.state.is_racer(p) and p not in present]:
            await unseat(room, absent)
        await room.start(MANAGER, taken)
        if match.has_computers:
            await self._store.racing_computers.renew(present, self._now())
        await self._store.change(match, None)

    async def _call_off(self, match: Match) -> None:
        """The mark stops new seats. Losing a seat tells its holder, through the room's own socket."""
        off = replace(match, is_off=True)
        if not await self._store.change(match, off):
            return
        async with quick_room(self._registry, match.code) as room:
            if room:
                for player in [p for p in room.state.members if room.state.is_racer(p)]:
                    await unseat(room, player)
        await self._store.change(off, None)
