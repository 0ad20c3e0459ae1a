"""Joins what two ids have seen. Where both met a chart, only the earlier meeting can have been timed."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from stonefall.features.players.checked import Checked
from stonefall.features.players.store import PlayerStore, Sighting
from stonefall.live.engine import Engine
from stonefall.live.hooks import Hook
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin
from stonefall.store import keys


class SecondTry(NamedTuple):
    """A solo game at a chart that its player had already met under their other id."""

    player: str
    origin: Origin
    code: str


class SecondTries:
    """Each is listed before the sightings are joined, and marked once the features have set it aside."""

    def __init__(self, engine: Engine, players: PlayerStore) -> None:
        self.found = Hook[SecondTry]()
        self._engine, self._players, self._call = engine, players, engine.store.pipeline.call
        self._checked = Checked(engine.store.pipeline, engine.store.clock.now, players)
        self.found.add(lambda each: players.untime(each.player, each.code))

    async def find(self, old: str, new: str) -> list[SecondTry]:
        """Gives those that have yet to be set aside."""
        theirs = await self._checked.as_sightings(old) | await self._players.sightings(old)
        for chart, check in (await self._checked.as_sightings(new)).items():
            if chart in theirs:
                await self._players.put_sighting("HSETNX", new, chart, check)
        # First, so that a chart which `new` meets from now on counts as seen.
        await asyncio.gather(*(self._players.put_sighting("HSETNX", new, *each) for each in theirs.items()))
        for chart, own in (await self._players.sightings(new)).items():
            if (other := theirs.get(chart)) and other.race != own.race:
                if await self._when(old, other) < await self._when(new, own):
                    await self._list(new, new, own)
                    await self._players.put_sighting("HSET", new, chart, other)
                else:
                    await self._list(new, old, other)
        listed = await self._call("HGETALL", keys.second_tries(new))
        waiting = ((code.decode(), *whose.decode().split(" ", 1)) for code, whose in listed.items() if whose)
        return [SecondTry(player, Origin.parse(origin), code) for code, player, origin in waiting]

    async def set_aside(self, new: str, second_try: SecondTry) -> None:
        await self.found.run(second_try)
        await self._call("HSET", keys.second_tries(new), second_try.code, "")

    async def _list(self, new: str, player: str, sighting: Sighting) -> None:
        if origin := await self._solo_origin(player, sighting):
            await self._call("HSETNX", keys.second_tries(new), sighting.code, f"{player} {origin}")

    async def _solo_origin(self, player: str, sighting: Sighting) -> Origin | None:
        """If they met the chart in a solo game of their own."""
        for game in await self._players.games(player, [sighting.race]):
            return None if game.kind == "race" else Origin(game.kind, game.key)
        with suppress(Refusal):
            room = await self._engine.registry.state_of(sighting.code)
            return room.origin if player in room.members else None
        return None

    async def _when(self, player: str, sighting: Sighting) -> int:
        """Earlier releases noted no time. The start of their game then serves, or else it was long ago."""
        if sighting.at is not None:
            return sighting.at
        for game in await self._players.games(player, [sighting.race]):
            return game.at
        with suppress(Refusal):
            room = await self._engine.registry.state_of(sighting.code)
            return room.race.starts_at if room.solo and room.race else 0
        return 0
