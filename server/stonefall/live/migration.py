"""Brings older data up to this format, while races go on.

A log of format 1 can be read as it is. So migrating only lists every log for sealing, which rewrites it.
The same sweep follows a restore, and the day on which an archive is first set.
"""

import asyncio

from stonefall.store import keys
from stonefall.store.codec import FORMAT
from stonefall.store.scanning import scan
from stonefall.store.store import Store


async def sweep(store: Store) -> None:
    """The mark comes last, so a sweep that was cut short runs again."""
    pipeline, now = store.pipeline, store.clock.now()
    logs, rounds = f"logs of format {FORMAT}", "rounds for the archive"
    if not await pipeline.call("SISMEMBER", keys.SWEPT, logs):
        async for page in scan(pipeline, keys.room_log("*")):
            await asyncio.gather(*(_list_log(store, key, now) for key in page))
        await pipeline.call("SADD", keys.SWEPT, logs)
    if store.rounds.archive is None:
        # Rounds that are sealed from now on stay in Redis, so the next archive has to look for them.
        await pipeline.call("SREM", keys.SWEPT, rounds)
    elif not await pipeline.call("SISMEMBER", keys.SWEPT, rounds):
        async for page in scan(pipeline, keys.room_rounds("*")):
            await asyncio.gather(*(_list_rounds(store, key) for key in page))
        await pipeline.call("SADD", keys.SWEPT, rounds)


async def _list_log(store: Store, key: str, now: int) -> None:
    # As a string it is short already.
    if await store.pipeline.call("TYPE", key) == b"stream":
        await store.to_seal.add(keys.code_in(key), now)


async def _list_rounds(store: Store, key: str) -> None:
    for field in await store.pipeline.call("HKEYS", key):
        if field.isdigit():
            await store.rounds.list_for_archive(keys.code_in(key), int(field))
