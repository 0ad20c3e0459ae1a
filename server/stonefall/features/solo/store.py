"""Each player's attempts and solves, by what was attempted, such as `collection:pebble`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from stonefall.features.players.store import copy_fields, read_hash
from stonefall.race.state.origin import Origin
from stonefall.race.state.results import ReviewState
from stonefall.store import keys
from stonefall.store.functions import call_function
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Pipeline

PARTS = ("attempts", "solved", "struck")
_origin = lru_cache(maxsize=2**13)(Origin.parse)
"""Regulars have years of dailies, and all have the same ones."""


class SoloStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def attempts(self, player: str) -> dict[Origin, str]:
        """The room of the latest attempt at each."""
        fields = await read_hash(self._pipeline, player, "attempts")
        return {_origin(origin): code.decode() for origin, code in fields}

    async def attempt(self, player: str, origin: Origin) -> str | None:
        """The room of the latest."""
        code = await self._pipeline.call("HGET", keys.player(player, "attempts"), str(origin))
        return code.decode() if code else None

    async def begin_attempt(self, player: str, origin: Origin, code: str, *, first: bool) -> str:
        """Gives the room that counts: of two first attempts at once, only one does."""
        key = keys.player(player, "attempts")
        await write_own(self._pipeline, "HSETNX" if first else "HSET", player, "attempts", str(origin), code)
        return str((await self._pipeline.call("HGET", key, str(origin))).decode())

    async def note_solved(self, player: str, origin: Origin, time_ms: int | None) -> None:
        """With no time it was practice, which never replaces a record."""
        write, value = ("HSETNX", "") if time_ms is None else ("HSET", str(time_ms))
        await write_own(self._pipeline, write, player, "solved", str(origin), value)
        if time_ms is not None:
            await self._pipeline.call("HDEL", keys.player(player, "struck"), str(origin))
            self._pipeline.changed(keys.anything_of(player))

    async def strike_record(self, player: str, origin: Origin, why: ReviewState = "rejected") -> None:
        await write_own(self._pipeline, "HSET", player, "struck", str(origin), why)
        await write_own(self._pipeline, "HSET", player, "solved", str(origin), "")

    async def forget_time(self, player: str, origin: Origin) -> None:
        """The solve stays, as practice. The player may be one who is being merged, and so takes no writes."""
        key, field = keys.player(player, "solved"), str(origin)
        if time_ms := await self._pipeline.call("HGET", key, field):
            await call_function(self._pipeline, "replace_field", key, field, time_ms, "")
        await self._pipeline.call("HDEL", keys.player(player, "struck"), field)

    async def merge(self, old: str, new: str) -> None:
        """By now only one of them can have a record at a chart."""
        second_tries = {code for code, _ in await read_hash(self._pipeline, new, keys.SECOND_TRIES)}
        own, records = await self.attempts(new), await self.solved(new)
        for origin, code in (await self.attempts(old)).items():
            if origin in own and own[origin] in second_tries and code not in second_tries:
                await self.begin_attempt(new, origin, code, first=False)
        for origin, time_ms in (await self.solved(old)).items():
            if time_ms is not None and origin in records and records[origin] is None:
                await write_own(self._pipeline, "HSET", new, "solved", str(origin), time_ms)
        for part in PARTS:
            await copy_fields(self._pipeline, part, old, new)

    async def struck(self, player: str) -> dict[Origin, ReviewState]:
        """The timed solves that await a review, or that an operator has rejected or removed."""
        fields = await read_hash(self._pipeline, player, "struck")
        return {_origin(origin): cast(ReviewState, why.decode()) for origin, why in fields}

    async def solved_among(self, player: str, origins: Sequence[Origin]) -> list[Origin]:
        found = await self._pipeline.call("HMGET", keys.player(player, "solved"), *map(str, origins))
        return [origin for origin, record in zip(origins, found, strict=True) if record is not None]

    async def solved(self, player: str) -> dict[Origin, int | None]:
        fields = await read_hash(self._pipeline, player, "solved")
        return {_origin(origin): int(ms) if ms else None for origin, ms in fields}
