"""What is left of a deleted player."""

from stonefall.store import keys


async def keys_of(redis, player):
    """All but the tombstone."""
    return sorted({key.decode() for key in await redis.keys(f"*{player}*")} - {keys.tombstone(player)})
