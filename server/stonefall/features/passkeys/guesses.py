"""Limits wrong codes, from one address and from all. The counts are in Redis, so processes share them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stonefall.features.passkeys.store import PASSING, digest
from stonefall.race.refusal import Refusal
from stonefall.store.redis.pipeline import Pipeline

PERIOD_MS = 10 * 60_000
MOST_FROM_ONE, MOST_IN_ALL = 10, 600


class Guesses:
    def __init__(self, pipeline: Pipeline, now: Callable[[], int]) -> None:
        self._call, self._now = pipeline.call, now

    @asynccontextmanager
    async def counted(self, address: str) -> AsyncIterator[None]:
        """Counts first, so that guesses sent together gain nothing. A block that succeeds is not counted."""
        key = f"{PASSING}guesses:{self._now() // PERIOD_MS}"
        # The address goes first, so that one alone cannot use up everyone's.
        limits = {digest(address): (MOST_FROM_ONE, "from your network"), "all": (MOST_IN_ALL, "on this site")}
        for field, (most, where) in limits.items():
            count, _ = await asyncio.gather(
                self._call("HINCRBY", key, field, 1), self._call("PEXPIRE", key, PERIOD_MS)
            )
            if count > most:
                raise Refusal(
                    "too-fast",
                    f"Too many wrong codes have been tried {where}. Scan the QR code instead, "
                    f"or try again in {PERIOD_MS // 60_000} minutes.",
                )
        yield
        await asyncio.gather(*(self._call("HINCRBY", key, field, -1) for field in limits))
