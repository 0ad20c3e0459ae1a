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

_ROUGH = ":rough"
_CLAIM_MS = 6000
RETRY_MS = 60_000
_PAUSES_S = (*[0.05] * 10, *[0.25] * 240)


class Rough(bytes):
    """What could be had in the time. The machine may only have been busy, so it is soon made again."""


class Computed:
    """By subject, such as a room, and by name within that."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def get(self, subject: str, name: str, keep_ms: int, make: Callable[[], Awaitable[bytes]]) -> bytes:
        """Waits for whoever is making it. If they fail, leave or die, the next in line makes it."""
        key, claim = PREFIX + subject, f"{PREFIX}claim:{subject}:{name}"
        for pause_s in _PAUSES_S:
            if (kept := await self._kept(key, name)) is not None:
                return kept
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
        await asyncio.gather(*(self._pipeline.call("DEL", PREFIX + subject + end) for end in ("", _ROUGH)))

    async def _kept(self, key: str, name: str) -> bytes | None:
        call = self._pipeline.call
        whole, rough = await asyncio.gather(call("HGET", key, name), call("HGET", key + _ROUGH, name))
        return zlib.decompress(whole or rough) if whole or rough else None

    async def _make(self, key: str, name: str, keep_ms: int, make: Callable[[], Awaitable[bytes]]) -> bytes:
        # The last claim may have ended between the look and this one.
        if (kept := await self._kept(key, name)) is not None:
            return kept
        made = await make()
        if isinstance(made, Rough):
            key, keep_ms = key + _ROUGH, RETRY_MS
        await asyncio.gather(
            self._pipeline.call("HSET", key, name, zlib.compress(made)),
            self._pipeline.call("PEXPIRE", key, keep_ms),
        )
        return made

    async def _renew(self, claim: str) -> None:
        while True:
            await asyncio.sleep(_CLAIM_MS / 3000)
            with suppress(StoreUnavailable):
                await self._pipeline.call("PEXPIRE", claim, _CLAIM_MS)
