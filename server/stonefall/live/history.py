"""A room's events from the beginning of its log."""

import asyncio
from collections.abc import AsyncIterator

from stonefall.race.events import Event
from stonefall.store.codec import unpack_chunk
from stonefall.store.logs import EMPTY
from stonefall.store.store import Store


async def history(store: Store, code: str) -> AsyncIterator[tuple[str, tuple[Event, ...]]]:
    """A few at a time, each with the id of its entry. Other rooms get their turns in between."""
    async for entry in store.logs.read(code):
        if entry.after == EMPTY and (checkpoint := entry.checkpoint()):
            charts = await store.charts.named(checkpoint.chart_ids)
            for chunk in checkpoint.chunks:
                yield entry.id, unpack_chunk(chunk, charts)
                await asyncio.sleep(0)
        else:
            yield entry.id, entry.events()
