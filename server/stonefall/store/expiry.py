"""How long a key lasts."""

from stonefall.store.redis.pipeline import Pipeline


async def set_life(pipeline: Pipeline, key: str, life_ms: int | None, *, extend: bool = True) -> None:
    """With None, for good. Unless it may `extend`, a nearer expiry stands."""
    if life_ms is None:
        await pipeline.call("PERSIST", key)
    else:
        await pipeline.call("PEXPIRE", key, life_ms, *(() if extend else ("LT",)))
