"""The queue. Everything in it expires, and changes only from the value that its writer read.

Its keys share a Cluster slot, so a player goes from a ticket to an invitation, or back, in one step.
"""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from stonefall.features.quick.match import Invitation, Match
from stonefall.features.quick.pairing import Ticket
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Pipeline

PREFIX = "sf:quick:"
PRESENCE_MS = 3000
_KEYS = PREFIX + "{queue}:"
_LIFE_MS = 1_800_000

_Value = TypeVar("_Value")
_TICKET, _INVITATION, _MATCH = TypeAdapter(Ticket), TypeAdapter(Invitation), TypeAdapter(Match)


class _Swap(NamedTuple):
    key: str
    field: str
    old: bytes
    new: bytes


class _Field(NamedTuple, Generic[_Value]):
    key: str
    name: str
    adapter: TypeAdapter[_Value]

    def swap(self, old: _Value | None, new: _Value | None) -> _Swap:
        was, becomes = (pack_value(self.adapter, value) if value else b"" for value in (old, new))
        return _Swap(self.key, self.name, was, becomes)


class Presence:
    """Players who have been heard from lately."""

    def __init__(self, pipeline: Pipeline, name: str) -> None:
        self._call, self._key = pipeline.call, _KEYS + name

    async def renew(self, players: Collection[str], now: int, *, adding: bool = True) -> None:
        if players:
            scored = [part for player in players for part in (str(now), player)]
            await asyncio.gather(
                self._call("ZREMRANGEBYSCORE", self._key, "-inf", f"({now - PRESENCE_MS}"),
                self._call("ZADD", self._key, *(() if adding else ("XX",)), *scored),
                self._call("PEXPIRE", self._key, 10 * PRESENCE_MS),
            )

    async def remove(self, player: str) -> None:
        await self._call("ZREM", self._key, player)

    async def all(self, now: int) -> set[str]:
        players = await self._call("ZRANGE", self._key, now - PRESENCE_MS, "+inf", "BYSCORE")
        return {player.decode() for player in players}


class QueueStore:
    """Each write gives False, and changes nothing, if another tab or process was there first."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.heard = Presence(pipeline, "heard")
        """A ticket counts only while its player is here."""
        self.racing_computers = Presence(pipeline, "racing-computers")

    async def ticket(self, player: str) -> Ticket | None:
        return await self._read(_ticket(player))

    async def invitation(self, player: str) -> Invitation | None:
        return await self._read(_invitation(player))

    async def match(self, code: str) -> Match | None:
        return await self._read(_match(code))

    async def tickets(self) -> list[Ticket]:
        return await self._read_all(_ticket(""))

    async def matches(self) -> list[Match]:
        return await self._read_all(_match(""))

    async def waiting(self, now: int) -> set[str]:
        holders, heard = await asyncio.gather(
            self._pipeline.call("HKEYS", _ticket("").key), self.heard.all(now)
        )
        return {player.decode() for player in holders if player.decode() in heard}

    async def enter(self, ticket: Ticket, old: Ticket | None, spent: Invitation | None) -> bool:
        player = ticket.player
        return await self._swap(_ticket(player).swap(old, ticket), _invitation(player).swap(spent, None))

    async def drop(self, ticket: Ticket) -> bool:
        return await self._swap(_ticket(ticket.player).swap(ticket, None))

    async def claim(self, party: Sequence[Ticket], match: Match) -> bool:
        invitation = Invitation(match.code, match.has_computers)
        return await self._swap(
            _match(match.code).swap(None, match),
            *(_ticket(ticket.player).swap(ticket, None) for ticket in party),
            *(_invitation(ticket.player).swap(None, invitation) for ticket in party),
        )

    async def decline(self, player: str, invitation: Invitation, match: Match) -> bool:
        fewer = replace(match, expected=match.expected - 1)
        return await self._swap(
            _invitation(player).swap(invitation, None), _match(match.code).swap(match, fewer)
        )

    async def change(self, match: Match, to: Match | None) -> bool:
        return await self._swap(_match(match.code).swap(match, to))

    async def forget(self, player: str) -> None:
        # The ticket first, since until it has gone it can become an invitation.
        await self._pipeline.call("HDEL", _ticket(player).key, player)
        await asyncio.gather(
            self._pipeline.call("DEL", _invitation(player).key),
            self.heard.remove(player),
            self.racing_computers.remove(player),
        )

    async def _read(self, field: _Field[_Value]) -> _Value | None:
        packed = await self._pipeline.call("HGET", field.key, field.name)
        return unpack_value(field.adapter, packed) if packed else None

    async def _read_all(self, like: _Field[_Value]) -> list[_Value]:
        return [unpack_value(like.adapter, packed) for packed in await self._pipeline.call("HVALS", like.key)]

    async def _swap(self, *swaps: _Swap) -> bool:
        keys = list(dict.fromkeys(swap.key for swap in swaps))
        parts: list[Any] = [part for key, *rest in swaps for part in (keys.index(key) + 1, *rest)]
        return bool(await call_function(self._pipeline, "swap_fields", keys, _LIFE_MS, *parts))


def _ticket(player: str) -> _Field[Ticket]:
    return _Field(_KEYS + "tickets", player, _TICKET)


def _invitation(player: str) -> _Field[Invitation]:
    return _Field(f"{_KEYS}invitation:{player}", "last", _INVITATION)


def _match(code: str) -> _Field[Match]:
    return _Field(_KEYS + "matches", code, _MATCH)
