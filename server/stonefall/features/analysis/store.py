"""Results of slow work, which one process makes for all. Backups leave them out."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress

from stonefall.race.refusal import Refusal
from stonefall.store.errors import StoreUnavailable
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.tasks import end_tasks

PREFIX = "sf:analysis:"

_CLAIM_MS = 6000
RETRY_MS = 60_000
_PAUSES_S = (*[0.05] * 10, *[0.25] * 240)


class Computed:
    """By subject, such as a room, and by name within that."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def get(self, subject: str, name: str, keep_ms: int, make: Callable[[], Awaitable[bytes]]) -> bytes:
        """Waits for whoever is making it. If they fail, leave or die, the next in line makes it.

        `make` gives nothing if it ran out of time. The machine may only have been busy, so that soon expires.
        """
        key, claim = PREFIX + subject, f"{PREFIX}claim:{subject}:{name}"
        for pause_s in _PAUSES_S:
            if kept := await self._pipeline.call("HGET", key, name):
                return zlib.decompress(kept)
            if await self._pipeline.call("SET", claim, 1, "NX", "PX", _CLAIM_MS):
                renewing = asyncio.create_task(self._renew(claim))
                try:
                    return await self._make(key, name, keep_ms, make)
                finally:
                    await end_tasks([renewing])
                    await self._pipeline.call("DEL", claim)
            await asyncio.sleep(pause_s)
        raise Refusal("unavailable", "This is still being worked out. Try again shortly.")

    async def forget(self, subject: str) -> None:
        await self._pipeline.call("DEL", PREFIX + subject)

    async def _make(self, key: str, name: str, keep_ms: int, make: Callable[[], Awaitable[bytes]]) -> bytes:
        # The last claim may have ended between the look and this one.
        if kept := await self._pipeline.call("HGET", key, name):
            return zlib.decompress(kept)
        made = await make()
        await asyncio.gather(
            self._pipeline.call("HSET", key, name, zlib.compress(made)),
            self._pipeline.call("PEXPIRE", key, keep_ms if made else RETRY_MS),
        )
        return made

    async def _renew(self, claim: str) -> None:
        while True:
            await asyncio.sleep(_CLAIM_MS / 3000)
            with suppress(StoreUnavailable):
                await self._pipeline.call("PEXPIRE", claim, _CLAIM_MS)
