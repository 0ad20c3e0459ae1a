"""Who has a name that looks like this one, in the order in which they took it."""

import hashlib

from stonefall.lookalikes import likeness
from stonefall.race.erasure import NAMELESS
from stonefall.race.text import without_twin_number
from stonefall.store.redis.pipeline import Pipeline


class Namesakes:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call

    async def add(self, player: str, name: str, at: int) -> None:
        if name != NAMELESS:
            await self._call("ZADD", _key(name), "NX", at, player)

    async def remove(self, player: str, name: str, *, keeping: str | None = None) -> None:
        """Someone who only respells their name keeps their place."""
        if keeping is None or _key(keeping) != _key(name):
            await self._call("ZREM", _key(name), player)

    async def count_before(self, player: str, name: str) -> int:
        at = await self._call("ZSCORE", _key(name), player)
        return 0 if at is None else int(await self._call("ZCOUNT", _key(name), "-inf", f"({int(at)}"))


def _key(name: str) -> str:
    return f"sf:namesakes:{hashlib.sha256(likeness(without_twin_number(name)).encode()).hexdigest()[:20]}"
