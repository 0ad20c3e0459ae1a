"""Whether every primary takes a write. One that is full or demoted still answers PING."""

import asyncio
import math
import time
from itertools import count

from redis.asyncio import Redis

from stonefall.store import keys
from stonefall.store.redis.pipeline import Pipeline

_WRITE_EVERY_S = 1
_KEY_LIFE_MS = 60_000


class Readiness:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._keys: dict[Redis, str] = {}
        self._written_at = -math.inf

    async def check(self) -> None:
        """Anyone may ask, and a write costs a sync, so a recent one stands while all is well."""
        pipeline, nodes = self._pipeline, self._pipeline.topology.primaries()
        if not pipeline.outages and time.monotonic() - self._written_at < _WRITE_EVERY_S:
            await asyncio.gather(*(pipeline.call_on(node, "PING") for node in nodes))
            return
        self._written_at = -math.inf
        await asyncio.gather(
            *(pipeline.call("SET", self._key_on(node), 1, "PX", _KEY_LIFE_MS) for node in nodes)
        )
        self._written_at = time.monotonic()

    def _key_on(self, node: Redis) -> str:
        owner_of = self._pipeline.topology.client_for
        if node not in self._keys or owner_of(self._keys[node]) is not node:
            # Backups leave out the keys that begin like this.
            candidates = (f"{keys.NODES}:ready:{number}" for number in count())
            self._keys[node] = next(key for key in candidates if owner_of(key) is node)
        return self._keys[node]
