"""When each topic last changed, for all processes to read."""

import hashlib
from collections.abc import Collection, Iterable

from stonefall.store import keys
from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Pipeline

KEPT_MS = 600_000


def digest_of(name: str) -> bytes:
    """What is stored for a name, which may hold a player's id or a secret code."""
    return hashlib.blake2b(name.encode(), digest_size=8).digest()


class Changes:
    """One sorted set, so one read finds all the news however many topics are followed.

    A version is the time of a change, raised if need be above every earlier version.
    """

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def note(self, digests: Iterable[bytes], now: int) -> None:
        await call_function(self._pipeline, "note_changes", keys.CHANGES, now, KEPT_MS, *digests)

    async def since(self, version: int) -> dict[bytes, int]:
        """With those at `version` itself, oldest first."""
        rows = await self._pipeline.call("ZRANGEBYSCORE", keys.CHANGES, version, "+inf", "WITHSCORES")
        return {digest: int(score) for digest, score in rows}

    async def latest_of(self, digests: Collection[bytes]) -> int:
        """0 if none has changed lately."""
        scores = await self._pipeline.call("ZMSCORE", keys.CHANGES, *digests)
        return int(max(score or 0 for score in scores))
