"""Which of their challenges each maker has embedded. It is theirs, and so goes and moves with them."""

from stonefall.features.players.store import copy_fields, read_hash
from stonefall.store import keys
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Pipeline

PART = "embeds"


class EmbedStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def is_on(self, maker: str | None, challenge_id: str) -> bool | None:
        """None if it never was."""
        stored = maker and await self._pipeline.call("HGET", keys.player(maker, PART), challenge_id)
        return stored == b"on" if stored else None

    async def set(self, maker: str, challenge_id: str, is_on: bool) -> None:
        await write_own(self._pipeline, "HSET", maker, PART, challenge_id, "on" if is_on else "off")
        self._pipeline.changed(f"challenge:{challenge_id}")

    async def of(self, maker: str) -> dict[str, bool]:
        return {each: stored == b"on" for each, stored in await read_hash(self._pipeline, maker, PART)}

    async def merge(self, old: str, new: str) -> None:
        await copy_fields(self._pipeline, PART, old, new)
