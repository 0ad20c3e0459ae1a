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


async def scan_names(pipeline: Pipeline, pattern: str) -> AsyncIterator[list[str]]:
    """What stands for the pattern's one `*` in each key, such as a player's id."""
    before, after = pattern.split("*")
    async for page in scan(pipeline, pattern):
        yield [key.removeprefix(before).removesuffix(after) for key in page]
