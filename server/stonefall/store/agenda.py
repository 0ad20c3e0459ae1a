"""Work that some process has to do, listed by when it is due."""

import asyncio
import secrets

from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Pipeline

_AT_ONCE = 50


class Agenda:
    """A job stays listed until it is done, and so outlives the process that took it."""

    def __init__(self, pipeline: Pipeline, key: str) -> None:
        self._pipeline, self._key = pipeline, key

    async def add(self, job: str, due: int) -> None:
        """An earlier time stands, but for a millisecond, by which `finish` knows of this call."""
        await asyncio.gather(
            self._pipeline.call("ZADD", self._key, "XX", "INCR", 1, job),
            self._pipeline.call("ZADD", self._key, "LT", due, job),
        )

    async def drop(self, job: str) -> None:
        await self._pipeline.call("ZREM", self._key, job)

    async def due(self, now: int) -> list[str]:
        jobs = await self._pipeline.call("ZRANGEBYSCORE", self._key, 0, now, "LIMIT", 0, _AT_ONCE)
        return [job.decode() for job in jobs]

    async def claim(self, job: str, until: int) -> int:
        """Keeps other processes off the job until then. Gives the mark that `finish` needs."""
        mark = until + secrets.randbelow(1000)
        await self._pipeline.call("ZADD", self._key, mark, job)
        return mark

    async def finish(self, job: str, mark: int, again_at: int | None = None) -> None:
        """A job that was added again meanwhile stays listed."""
        await call_function(self._pipeline, "finish_job", self._key, job, mark, again_at or 0)
