"""A group's signs of life. Each lasts only while some process keeps renewing it."""

import asyncio
from collections.abc import Collection, Sequence
from typing import NamedTuple

from stonefall.store.reading import ask_each
from stonefall.store.redis.pipeline import Pipeline

PREFIX = "sf:around:"
LIFE_MS = 25_000

ON_SITE, IN_ROOM, RACING = "site:", "room:", "racing"
"""A player's id follows the first two."""


class Signs(NamedTuple):
    around: list[str]
    """Those in the room come first."""
    in_room: list[str]
    is_racing: bool

    @classmethod
    def parse(cls, stored: Sequence[bytes]) -> "Signs":
        signs = sorted(map(bytes.decode, stored))
        on_site, in_room = (
            [sign.removeprefix(kind) for sign in signs if sign.startswith(kind)]
            for kind in (ON_SITE, IN_ROOM)
        )
        return cls(list(dict.fromkeys(in_room + on_site)), in_room, RACING in signs)

    def without(self, player: str) -> "Signs":
        around, in_room = (
            [each for each in listed if each != player] for listed in (self.around, self.in_room)
        )
        return Signs(around, in_room, self.is_racing)


class SignStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._call = pipeline, pipeline.call

    async def post(self, group: str, signs: Collection[str], gone: Collection[str], now: int) -> bool:
        """True if that has changed what is read. Lapsed signs go too."""
        key = PREFIX + group
        changes = [self._call("ZREMRANGEBYSCORE", key, "-inf", now - LIFE_MS)]
        if signs:
            changes.append(self._call("ZADD", key, *(part for sign in signs for part in (now, sign))))
        if gone:
            changes.append(self._call("ZREM", key, *gone))
        *counts, _ = await asyncio.gather(*changes, self._call("PEXPIRE", key, LIFE_MS))
        return any(counts)

    async def read(self, groups: Sequence[str], now: int) -> list[Signs]:
        asked = (("ZRANGEBYSCORE", PREFIX + group, f"({now - LIFE_MS}", "+inf") for group in groups)
        return list(map(Signs.parse, await ask_each(self._pipeline, asked)))
