"""Finished runs that others can race against."""

from pydantic import TypeAdapter

from stonefall.features.ghosts.ghost import Ghost
from stonefall.features.players.store import PlayerLinks
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline

_GHOST = TypeAdapter(Ghost)


class GhostStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.sent = PlayerLinks(pipeline, "ghosts")

    async def put(self, ghost_id: str, ghost: Ghost, keep_ms: int) -> None:
        await self._pipeline.call("SET", _key(ghost_id), pack_value(_GHOST, ghost), "PX", keep_ms)

    async def get(self, ghost_id: str) -> Ghost | None:
        packed = await self._pipeline.call("GET", _key(ghost_id))
        return unpack_value(_GHOST, packed) if packed else None

    async def delete(self, ghost_id: str) -> None:
        await self._pipeline.call("DEL", _key(ghost_id))


def _key(ghost_id: str) -> str:
    return f"sf:ghost:{ghost_id}"
