"""Bans, mutes and locked names. Each process keeps them all, and one read tells whether they have changed."""

import secrets
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.store import Store

SanctionKind = Literal["ban", "mute", "lock"]
_KEY = "sf:sanctions"
_VERSION = b"version"


@dataclass(frozen=True, slots=True)
class Sanction:
    player: str
    kind: SanctionKind
    at: int
    until: int | None
    """None is for good."""
    reason: str = ""
    """The player is told it."""
    name: str | None = None
    """What a lock holds them to."""

    def holds_at(self, now: int) -> bool:
        return self.until is None or now < self.until


_SANCTION = TypeAdapter(Sanction)


class Sanctions:
    def __init__(self, store: Store) -> None:
        self._call, self._now = store.pipeline.call, store.clock.now
        self._version: bytes | None = None
        self._all: dict[tuple[str, SanctionKind], Sanction] = {}
        self._banned, self._banned_until = frozenset[str](), 0.0

    async def refresh(self) -> None:
        if await self._call("HGET", _KEY, _VERSION) != self._version:
            fields = await self._call("HGETALL", _KEY)
            self._version, self._banned_until = fields.pop(_VERSION, None), 0
            found = (unpack_value(_SANCTION, packed) for packed in fields.values())
            self._all = {(each.player, each.kind): each for each in found}

    def on(self, player: str, kind: SanctionKind) -> Sanction | None:
        """As of the last refresh, like the other reads."""
        sanction = self._all.get((player, kind))
        return sanction if sanction and sanction.holds_at(self._now()) else None

    def last(self, player: str, kind: SanctionKind) -> Sanction | None:
        """Whether or not it still holds."""
        return self._all.get((player, kind))

    def in_force(self) -> list[Sanction]:
        now = self._now()
        return [sanction for sanction in self._all.values() if sanction.holds_at(now)]

    def banned(self) -> frozenset[str]:
        if self._now() >= self._banned_until:
            bans = [sanction for sanction in self.in_force() if sanction.kind == "ban"]
            self._banned = frozenset(ban.player for ban in bans)
            self._banned_until = min((ban.until for ban in bans if ban.until), default=float("inf"))
        return self._banned

    async def put(self, sanction: Sanction) -> None:
        """With the version in one write, so that no process can miss it."""
        field, packed = f"{sanction.player}:{sanction.kind}", pack_value(_SANCTION, sanction)
        await self._call("HSET", _KEY, field, packed, _VERSION, secrets.token_hex(8))
        await self.refresh()

    async def lift(self, player: str, kind: SanctionKind) -> None:
        await self.put(Sanction(player, kind, self._now(), until=0))
