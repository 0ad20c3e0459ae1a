"""Goes through keys a page at a time, on every node."""

from collections.abc import AsyncIterator

from stonefall.store.redis.pipeline import Pipeline


async def scan(pipeline: Pipeline, pattern: str) -> AsyncIterator[list[str]]:
    """A key may come twice."""
    for node in pipeline.topology.primaries():
        cursor = None
        while cursor != 0:
            cursor, page = await pipeline.call_on(node, "SCAN", cursor or 0, "MATCH", pattern, "COUNT", 500)
            yield [key.decode() for key in page]
