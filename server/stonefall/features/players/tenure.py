"""How long what is kept of someone lasts.

Anyone can make up a token, so the keys of a visitor expire. They do so together: whoever has lost the list
of what they saw has also lost all that set them apart from a new visitor. Someone who races, or makes or
joins something that lasts, is kept for good.
"""

import asyncio
from enum import IntEnum

from stonefall.features.players.namesakes import Namesakes
from stonefall.store import keys
from stonefall.store.credentials import COOKIE_LIFE_MS
from stonefall.store.functions import call_function
from stonefall.store.living import guard_keys
from stonefall.store.redis.pipeline import Argument, Pipeline

VISITOR_LIFE_MS = COOKIE_LIFE_MS
"""From the last write. It is the life of the cookie, since a chart's table may be open for that long."""
PASSING = ("seen", "name", "rooms", "devices", "checked", "timed", "recoverable")
"""Only earlier releases wrote the last."""
LASTING = ("history", "attempts", "groups", "links", "sets", "tournaments")
"""Whoever has one of these is kept."""


class Standing(IntEnum):
    DELETED = 0
    VISITOR = 1
    KEPT = 2


class Tenure:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._namesakes = pipeline, Namesakes(pipeline)

    async def write(self, command: str, player: str, part: str, *arguments: Argument) -> Standing:
        """Runs a command on one of the passing keys, unless the player is deleted or merged into another."""
        standing = await self._set_life(
            player, VISITOR_LIFE_MS, command, keys.player(player, part), *arguments
        )
        self._pipeline.changed(keys.anything_of(player))
        return standing

    async def keep(self, player: str) -> None:
        await self._set_life(player, 0)
        if name := await self._pipeline.call("GET", keys.player(player, "name")):
            await self._namesakes.keep(player, name.decode())

    async def has_stake(self, player: str) -> bool:
        """Has one of the lasting keys."""
        return bool(await self._pipeline.call("EXISTS", *(keys.player(player, part) for part in LASTING)))

    async def is_kept(self, player: str) -> bool:
        own = (keys.player(player, part) for part in PASSING + LASTING)
        return -1 in await asyncio.gather(*(self._pipeline.call("PTTL", key) for key in own))

    async def _set_life(self, player: str, life_ms: int, *write: Argument) -> Standing:
        own = [*guard_keys(player), *(keys.player(player, part) for part in PASSING + LASTING)]
        return Standing(await call_function(self._pipeline, "write_with_life", own, life_ms, *write))
