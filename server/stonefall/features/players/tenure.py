"""How long what is kept of someone lasts.

Anyone can make up a token, so the keys of a visitor expire. They do so together: whoever has lost the list
of what they saw has also lost all that set them apart from a new visitor. Someone who races, or makes or
joins something that lasts, is kept for good.
"""

from stonefall.features.players.namesakes import Namesakes
from stonefall.store import keys
from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Argument, Pipeline

VISITOR_LIFE_MS = 400 * 24 * 3600 * 1000
"""From the last write. It is the life of the cookie, since a chart's table may be open for that long."""
PASSING = ("seen", "name", "rooms", "recoverable")
LASTING = ("history", "attempts", "groups", "links", "tournaments")
"""Whoever has one of these is kept."""


class Tenure:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._namesakes = pipeline, Namesakes(pipeline)

    async def write(self, command: str, player: str, part: str, *arguments: Argument) -> bool:
        """Runs a command on one of the passing keys. True if the player is kept."""
        return await self._set_life(player, VISITOR_LIFE_MS, command, keys.player(player, part), *arguments)

    async def keep(self, player: str) -> None:
        await self._set_life(player, 0)
        if name := await self._pipeline.call("GET", keys.player(player, "name")):
            await self._namesakes.keep(player, name.decode())

    async def _set_life(self, player: str, life_ms: int, *write: Argument) -> bool:
        own = [keys.player(player, part) for part in PASSING + LASTING]
        return bool(await call_function(self._pipeline, "write_with_life", own, life_ms, *write))
