"""Keeps those who race, and takes a visitor's name and chat out of rooms once the visitor has expired.

A room that has raced is kept for good, and a visitor's deletion could no longer find it.
"""

import asyncio

from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.players.tenure import LASTING, PASSING, VISITOR_LIFE_MS
from stonefall.live import erasure
from stonefall.live.engine import Engine
from stonefall.race.events import Joined, Started
from stonefall.race.state.room import Room
from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.living import holding
from stonefall.store.reading import ask_each
from stonefall.store.scanning import scan_names

_VISITS = "sf:visits"
_LOOK_EVERY_S = 60
_CLAIM_MS = 40_000


class Visitors:
    def __init__(self, engine: Engine, players: Players) -> None:
        self._engine, self._players, self._pipeline = engine, players.store, engine.store.pipeline
        self._visits, self._now = Agenda(self._pipeline, _VISITS), engine.store.clock.now
        engine.hooks.before_append(Joined).add(self._note_visit)
        engine.hooks.before_append(Started).add(self._keep_racers)
        players.kept.append(Kept("visits", erase=self._forget, merge=lambda old, _: self._forget(old)))
        engine.background.repeat("Ending old visits", self.end_due_visits, _LOOK_EVERY_S)

    async def end_due_visits(self) -> None:
        while due := await self._visits.due(self._now()):
            for visit in due:
                player, code = visit.split(":")
                mark, again_at = await self._visits.claim(visit, self._now() + _CLAIM_MS), None
                if not await self._players.rooms.has(player, code):
                    await erasure.remove_words(self._engine, code, player, leaving=True)
                elif (left_ms := await self._life_left(player)) != -1:
                    again_at = self._now() + left_ms + _CLAIM_MS
                    await self._outlast_visitors()
                await self._visits.finish(visit, mark, again_at)

    async def expire_old_lookers(self) -> None:
        """Earlier formats kept for good what someone had seen, even if that was all that they had done."""
        async for page in scan_names(self._pipeline, keys.player("*", "seen")):
            await asyncio.gather(*map(self._expire_if_only_seen, page))

    async def _expire_if_only_seen(self, player: str) -> None:
        others = [keys.player(player, part) for part in PASSING + LASTING if part != "seen"]
        if not await self._pipeline.call("EXISTS", *others):
            await self._pipeline.call("PEXPIRE", keys.player(player, "seen"), VISITOR_LIFE_MS, "NX")

    async def _note_visit(self, event: Joined, room: Room) -> None:
        if not room.solo and await self._life_left(event.player) != -1:
            async with holding(self._pipeline, [event.player]) as deleted:
                if not deleted:
                    await self._visits.add(f"{event.player}:{room.code}", event.at + VISITOR_LIFE_MS)
                    await asyncio.gather(self._outlast_visitors(), self._players.renew_name(event.player))

    async def _keep_racers(self, event: Started, room: Room) -> None:
        lives = await ask_each(
            self._pipeline, (("PTTL", keys.player(each, "rooms")) for each in event.racers)
        )
        visitors = [player for player, life_ms in zip(event.racers, lives, strict=True) if life_ms != -1]
        await asyncio.gather(
            *(self._players.tenure.keep(player) for player in visitors),
            *(self._visits.drop(f"{player}:{room.code}") for player in visitors),
        )

    async def _forget(self, player: str) -> None:
        for code in await self._players.rooms.of(player):
            await self._visits.drop(f"{player}:{code}")

    async def _life_left(self, player: str) -> int:
        """-1 for someone who is kept."""
        return int(await self._pipeline.call("PTTL", keys.player(player, "rooms")))

    async def _outlast_visitors(self) -> None:
        await self._pipeline.call("PEXPIRE", _VISITS, 2 * VISITOR_LIFE_MS)
