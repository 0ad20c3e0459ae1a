"""The order of a long history, so that a list reads only the latest games.

It is a copy, which readers bring up to date. A game is never taken out of a history, and its start is fixed.
"""

import asyncio
from collections.abc import Mapping

from stonefall.store import keys
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Pipeline

PART = "history-order"


class HistoryOrder:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._call = pipeline, pipeline.call

    async def unlisted(self, player: str) -> list[str]:
        """The races that are in the history, and not yet here."""
        # Counted first, so that it cannot include a game which came after the history was read.
        listed, races = await asyncio.gather(
            self._call("ZCARD", keys.player(player, PART)),
            self._call("HKEYS", keys.player(player, "history")),
        )
        if listed == len(races):
            return []
        return list(set(map(bytes.decode, races)).difference(await self.races(player, 0, -1)))

    async def add(self, player: str, starts: Mapping[str, int]) -> None:
        """`starts` is by race."""
        scored = (part for race, at in starts.items() for part in (str(at), race))
        await write_own(self._pipeline, "ZADD", player, PART, *scored)

    async def races(self, player: str, first: int, last: int) -> list[str]:
        """By position, counted from 0 for the latest, or with -1 to the end."""
        found = await self._call("ZRANGE", keys.player(player, PART), first, last, "REV")
        return [race.decode() for race in found]
