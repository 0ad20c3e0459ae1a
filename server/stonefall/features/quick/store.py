"""The queue. Everything in it expires, and a ticket changes only from the value that its writer read."""

import asyncio

from pydantic import TypeAdapter

from stonefall.features.quick.pairing import Ticket
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Pipeline

PREFIX = "sf:quick:"
WAITING_LIFE_MS = 3000
RACING_LIFE_MS = 8000
_TICKET_LIFE_MS = 1_800_000
_START_LEASE_MS = 4000
_MOST_COMPARED = 64
_FIELD = "ticket"
_TICKET = TypeAdapter(Ticket)


class Presence:
    """Players who have been heard from lately."""

    def __init__(self, pipeline: Pipeline, name: str, life_ms: int) -> None:
        self._call, self._key, self._life_ms = pipeline.call, PREFIX + name, life_ms

    async def renew(self, player: str, now: int) -> None:
        await asyncio.gather(
            self._call("ZREMRANGEBYSCORE", self._key, "-inf", now - self._life_ms),
            self._call("ZADD", self._key, now, player),
            self._call("PEXPIRE", self._key, _TICKET_LIFE_MS),
        )

    async def remove(self, player: str) -> None:
        await self._call("ZREM", self._key, player)

    async def has(self, player: str, now: int) -> bool:
        heard_at = await self._call("ZSCORE", self._key, player)
        return heard_at is not None and float(heard_at) >= now - self._life_ms

    async def count(self, now: int) -> int:
        return int(await self._call("ZCOUNT", self._key, now - self._life_ms, "+inf"))

    async def some(self, now: int) -> list[str]:
        since = now - self._life_ms
        players = await self._call("ZRANGE", self._key, since, "+inf", "BYSCORE", "LIMIT", 0, _MOST_COMPARED)
        return [player.decode() for player in players]


class QueueStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.waiting = Presence(pipeline, "waiting", WAITING_LIFE_MS)
        self.racing_computers = Presence(pipeline, "racing-computers", RACING_LIFE_MS)

    async def ticket(self, player: str) -> Ticket | None:
        packed = await self._pipeline.call("HGET", _key(player), _FIELD)
        return unpack_value(_TICKET, packed) if packed else None

    async def swap(self, old: Ticket | None, new: Ticket) -> bool:
        """False if another tab, or another match, was there first."""
        key, packed = _key(new.player), pack_value(_TICKET, new)
        write = (
            call_function(self._pipeline, "replace_field", key, _FIELD, pack_value(_TICKET, old), packed)
            if old
            else self._pipeline.call("HSETNX", key, _FIELD, packed)
        )
        swapped, _ = await asyncio.gather(write, self.keep(new.player))
        return bool(swapped)

    async def keep(self, player: str) -> None:
        await self._pipeline.call("PEXPIRE", _key(player), _TICKET_LIFE_MS)

    async def may_start(self, code: str) -> bool:
        """True for one caller in a few seconds, so that a match takes one chart from the stock."""
        key = f"{PREFIX}starting:{code}"
        return bool(await self._pipeline.call("SET", key, 1, "NX", "PX", _START_LEASE_MS))

    async def forget(self, player: str) -> None:
        await asyncio.gather(
            self._pipeline.call("DEL", _key(player)),
            self.waiting.remove(player),
            self.racing_computers.remove(player),
        )


def _key(player: str) -> str:
    return f"{PREFIX}ticket:{player}"
