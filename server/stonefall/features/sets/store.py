"""Each set, and each player's list of them."""

import re
from collections.abc import Awaitable, Callable

from pydantic import TypeAdapter

from stonefall.features.players.store import PlayerLinks
from stonefall.features.sets.chart_set import ChartSet, no_set
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.reading import ask_each
from stonefall.store.redis.pipeline import Pipeline

PART = "sets"
_ID = re.compile("[a-z0-9]{1,16}")
_SET = TypeAdapter(ChartSet)


class SetStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.lists = PlayerLinks(pipeline, PART)

    async def get(self, set_id: str) -> ChartSet:
        return (await self._read(set_id))[1]

    async def made_by(self, player: str) -> list[ChartSet]:
        """The latest first. A player's list is written first, so it may name a set that was never stored."""
        asked = [("HGET", _key(each), "set") for each in await self.lists.of(player)]
        found = [unpack_value(_SET, packed) for packed in await ask_each(self._pipeline, asked) if packed]
        return sorted(found, key=lambda each: -each.made_at)

    async def create(self, made: ChartSet) -> None:
        await self.lists.add(made.maker, made.id)
        await self._save(0, made)

    async def change(self, set_id: str, rule: Callable[[ChartSet], Awaitable[ChartSet]]) -> ChartSet:
        """`rule` runs again if another request wrote first."""
        while True:
            version, before = await self._read(set_id)
            after = await rule(before)
            if after == before or await self._save(version, after):
                return after

    async def delete(self, set_id: str, maker: str) -> None:
        """The maker's entry goes last, so that erasure still finds whatever an interruption leaves."""
        await self._pipeline.call("DEL", _key(set_id))
        self._pipeline.changed(topic_of(set_id))
        await self.lists.remove(maker, set_id)

    async def _read(self, set_id: str) -> tuple[int, ChartSet]:
        if _ID.fullmatch(set_id):
            version, packed = await self._pipeline.call("HMGET", _key(set_id), "version", "set")
            if packed:
                return int(version), unpack_value(_SET, packed)
        raise no_set()

    async def _save(self, version: int, after: ChartSet) -> bool:
        packed = pack_value(_SET, after, tersely=True)
        if not await call_function(self._pipeline, "replace_fields", _key(after.id), version, "set", packed):
            return False
        self._pipeline.changed(topic_of(after.id))
        self._pipeline.changed(keys.anything_of(after.maker))
        return True


def topic_of(set_id: str) -> str:
    return f"set:{set_id}"


def _key(set_id: str) -> str:
    return f"sf:{{set:{set_id}}}:set"
