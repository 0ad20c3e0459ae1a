"""Has the managed Redis rewrite its append-only file after an erasure, since that keeps every old write."""

import asyncio
from contextlib import suppress

from redis.asyncio import Redis
from redis.exceptions import RedisError

from stonefall.store import keys

_LOOK_EVERY_S = 1
_REST_S = 30


async def keep_rewriting(url: str) -> None:
    async with Redis.from_url(url) as redis:
        while True:
            await asyncio.sleep(_LOOK_EVERY_S)
            with suppress(RedisError, OSError):
                if erasures := int(await redis.get(keys.ERASURES) or 0):
                    # Counted down only afterwards, so that a rewrite which was cut short is done again.
                    if await _rewrite(redis):
                        await redis.decrby(keys.ERASURES, erasures)
                    await asyncio.sleep(_REST_S)


async def _rewrite(redis: Redis) -> bool:
    await redis.bgrewriteaof()
    while True:
        state = await redis.info("persistence")
        if not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]):
            return bool(state["aof_last_bgrewrite_status"] == "ok")
        await asyncio.sleep(_LOOK_EVERY_S)
