"""The way back to a race whose tab was closed."""

import asyncio
from contextlib import suppress

from stonefall.live.engine import Engine
from stonefall.race.events import Started
from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room
from stonefall.store import keys


class UnfinishedRaces:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._pipeline = engine, engine.store.pipeline
        engine.hooks.before_append(Started).add(self._note_start)
        engine.hooks.player_erased.add(self._forget)

    async def of(self, player: str) -> str | None:
        """The room of the player's latest race, for as long as they can still mark in it."""
        if code := await self._pipeline.call("GET", _key(player)):
            with suppress(Refusal):
                room = await self._engine.registry.state_of(code.decode())
                if room.is_solving(player, self._engine.store.clock.now()):
                    return room.code
        return None

    async def _note_start(self, event: Started, room: Room) -> None:
        if event.deadline is not None:
            life_ms = event.deadline - event.at
            await asyncio.gather(
                *(self._pipeline.call("SET", _key(p), room.code, "PX", life_ms) for p in event.racers)
            )

    async def _forget(self, player: str) -> None:
        await self._pipeline.call("DEL", _key(player))


def _key(player: str) -> str:
    return keys.player(player, "racing")
