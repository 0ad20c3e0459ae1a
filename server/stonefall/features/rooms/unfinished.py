"""The way back to a race whose tab was closed."""

import asyncio
from contextlib import suppress

from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.race.events import GaveUp, Solved, Started
from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room
from stonefall.store import keys
from stonefall.store.living import write_own

_PART = "racing"
_STORED_WITHIN_S = 1


class UnfinishedRaces:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._pipeline = engine, engine.store.pipeline
        engine.hooks.before_append(Started).add(self._note_start)
        engine.hooks.before_append(Solved).add(self._note_stop)
        engine.hooks.before_append(GaveUp).add(self._note_stop)
        engine.service(Players).kept.append(Kept("unfinished race", (_PART,), merge=self._merge))

    async def of(self, player: str) -> str | None:
        """The room of the player's latest race, for as long as they can still mark in it."""
        if code := await self._pipeline.call("GET", keys.player(player, _PART)):
            with suppress(Refusal):
                room = await self._engine.registry.state_of(code.decode())
                if room.is_solving(player, self._engine.store.clock.now()):
                    return room.code
        return None

    async def _merge(self, old: str, new: str) -> None:
        key = keys.player(old, _PART)
        code, life_ms = await asyncio.gather(
            self._pipeline.call("GET", key), self._pipeline.call("PTTL", key)
        )
        if code and life_ms > 0 and not await self.of(new):
            await write_own(self._pipeline, "SET", new, _PART, code, "PX", life_ms)

    async def _note_start(self, event: Started, room: Room) -> None:
        if event.deadline is not None:
            life_ms = event.deadline - event.at
            await asyncio.gather(
                *(write_own(self._pipeline, "SET", p, _PART, room.code, "PX", life_ms) for p in event.racers)
            )
            self._announce_soon(*event.racers)

    async def _note_stop(self, event: Solved | GaveUp, room: Room) -> None:
        if not room.solo:
            self._announce_soon(event.player)

    def _announce_soon(self, *players: str) -> None:
        """The event has yet to be stored."""
        names = map(keys.anything_of, players)
        asyncio.get_running_loop().call_later(_STORED_WITHIN_S, self._engine.topics.changed, *names)
