"""Computers' races, which all viewers share. One is made only when someone asks for it.

There are a few slots, and a race keeps its slot until it expires. That bounds the work for the whole site.
"""

import asyncio
import gzip
import secrets
from collections.abc import Sequence

import msgspec

from stonefall.features.featured.bodies import FeaturedRace
from stonefall.features.featured.clearance import Clearance
from stonefall.features.featured.store import COMPUTERS_LIFE_MS, ComputerRace, FeaturedStore
from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.jobs.exhibition import exhibition
from stonefall.jobs.workers import Workers
from stonefall.live.custody import Exposure
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal

SLOTS = 10
"""They take longer to watch than a race is kept, so a steady viewer sees none twice."""
_JOB_LIMIT_S = 20
_TRIES = 3
_NO_ROOM = "computers"
"""No room has this code."""


class ComputerRaces:
    def __init__(self, engine: Engine, store: FeaturedStore, clearance: Clearance) -> None:
        self._custody, self._store, self._clearance = engine.custody, store, clearance
        self._workers, self._making = Workers(1, _JOB_LIMIT_S), asyncio.Lock()

    async def race(self, viewer: str | None, seen: Sequence[str]) -> bytes:
        """The first that the viewer has not seen, or else the one that they saw longest ago."""
        turns = {race_id: turn for turn, race_id in enumerate(seen)}
        races = []
        for slot in range(SLOTS):
            races.append(await self._kept(slot) or await self._made(slot))
            if races[-1].id not in turns:
                break
        race = min(races, key=lambda race: turns.get(race.id, -1))
        await self._custody.record(viewer, Exposure(_NO_ROOM, 0, race.chart, reveals_answer=True))
        return race.body

    async def _kept(self, slot: int) -> ComputerRace | None:
        race = await self._store.computers(slot)
        return race if race and await self._clearance.allows_answer(race.chart) else None

    async def _made(self, slot: int) -> ComputerRace:
        async with self._making:
            # In a task of its own, the work goes on for the others if this viewer leaves.
            return await self._kept(slot) or await asyncio.create_task(self._make(slot))

    async def _make(self, slot: int) -> ComputerRace:
        """Every other slot has the main genre. The chart is never from the stock, so no race loses one."""
        others = [genre for genre in GENRES if genre != MAIN_GENRE.id]
        for _ in range(_TRIES):
            genre = secrets.choice(others) if slot % 2 else MAIN_GENRE.id
            try:
                chart, billing, replay = await self._workers.run(exhibition, genre, secrets.token_hex(16))
            except TimeoutError:
                break
            await self._store.clear_chart(chart, COMPUTERS_LIFE_MS)
            if await self._clearance.allows_answer(chart):
                body = FeaturedRace(id=secrets.token_hex(4), kind="computers", chart=billing)
                packed = gzip.compress(msgspec.json.encode(body.model_dump(mode="json") | {"replay": replay}))
                race = ComputerRace(body.id, chart, packed)
                await self._store.put_computers(slot, race)
                return race
        raise Refusal("unavailable", "The server is busy. Try again shortly.")
