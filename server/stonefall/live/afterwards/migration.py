"""Brings older data up to this format, while races go on.

An older log can be read as it is. So migrating only lists every log for sealing, which rewrites it.
The same sweep follows a restore.
"""

import asyncio

from stonefall.store import keys
from stonefall.store.codec import FORMAT
from stonefall.store.scanning import scan
from stonefall.store.store import Store


async def sweep(store: Store) -> None:
    """The mark comes last, so a sweep that was cut short runs again."""
    pipeline, now, logs = store.pipeline, store.clock.now(), f"logs of format {FORMAT}"
    if not await pipeline.call("SISMEMBER", keys.SWEPT, logs):
        async for page in scan(pipeline, keys.room_log("*")):
            await asyncio.gather(*(_list_log(store, key, now) for key in page))
        await pipeline.call("SADD", keys.SWEPT, logs)


async def _list_log(store: Store, key: str, now: int) -> None:
    # As a string it is short already.
    if await store.pipeline.call("TYPE", key) == b"stream":
        await store.to_seal.add(keys.code_in(key), now)
