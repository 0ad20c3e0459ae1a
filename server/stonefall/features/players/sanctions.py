"""What operators have imposed. Each process keeps it all, and one read tells whether it has changed."""

import secrets
from dataclasses import dataclass, replace
from math import inf
from typing import Literal, get_args

from pydantic import TypeAdapter

from stonefall.live.topics.kind import PEOPLE
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.store import Store

SanctionKind = Literal["ban", "mute", "lock", "disqualification"]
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
    stands_alone: bool = False
    """A ban of format 2 did not: it was also a disqualification, for the same term."""

    def holds_at(self, now: int) -> bool:
        return self.until is None or now < self.until


_SANCTION = TypeAdapter(Sanction)


class Sanctions:
    def __init__(self, store: Store) -> None:
        self._call, self._now = store.pipeline.call, store.clock.now
        self._changed, self._next_end = store.pipeline.changed, inf
        self._version: bytes | None = None
        self._all: dict[tuple[str, SanctionKind], Sanction] = {}
        self._under: dict[SanctionKind, tuple[frozenset[str], float]] = {}

    async def refresh(self) -> None:
        if await self._call("HGET", _KEY, _VERSION) != self._version:
            fields = await self._call("HGETALL", _KEY)
            self._version, self._under = fields.pop(_VERSION, None), {}
            found = [unpack_value(_SANCTION, packed) for packed in fields.values()]
            old_bans = (each for each in found if each.kind == "ban" and not each.stands_alone)
            implied = (replace(ban, kind="disqualification", reason="") for ban in old_bans)
            self._all = {(each.player, each.kind): each for each in (*implied, *found)}
            self._next_end = self._first_end()
        if self._now() >= self._next_end:
            self._next_end = self._first_end()
            self._changed(PEOPLE)

    def _first_end(self) -> float:
        return min((each.until for each in self.in_force() if each.until), default=inf)

    def on(self, player: str, kind: SanctionKind) -> Sanction | None:
        """As of the last refresh, like the other reads that await nothing."""
        sanction = self._all.get((player, kind))
        return sanction if sanction and sanction.holds_at(self._now()) else None

    def last(self, player: str, kind: SanctionKind) -> Sanction | None:
        """Whether or not it still holds."""
        return self._all.get((player, kind))

    def in_force(self) -> list[Sanction]:
        now = self._now()
        return [sanction for sanction in self._all.values() if sanction.holds_at(now)]

    async def of_player(self, player: str) -> list[Sanction]:
        """As of now."""
        await self.refresh()
        return self.all_on(player)

    def all_on(self, player: str) -> list[Sanction]:
        return [each for kind in get_args(SanctionKind) if (each := self.on(player, kind))]

    async def players_under(self, kind: SanctionKind) -> frozenset[str]:
        """As of now."""
        await self.refresh()
        return self.under(kind)

    def under(self, kind: SanctionKind) -> frozenset[str]:
        if kind not in self._under or self._now() >= self._under[kind][1]:
            found = [sanction for sanction in self.in_force() if sanction.kind == kind]
            first_end = min((each.until for each in found if each.until), default=inf)
            self._under[kind] = frozenset(each.player for each in found), first_end
        return self._under[kind][0]

    async def put(self, sanction: Sanction) -> None:
        """With the version in one write, so that no process can miss it."""
        await self.refresh()
        # What an old ban implies must outlast that ban's record.
        if (implied := self.last(sanction.player, "disqualification")) and not implied.stands_alone:
            await self._call("HSETNX", _KEY, *_stored(implied))
        await self._call("HSET", _KEY, *_stored(sanction), _VERSION, secrets.token_hex(8))
        self._changed(PEOPLE)
        await self.refresh()

    async def lift(self, player: str, kind: SanctionKind) -> None:
        await self.put(Sanction(player, kind, self._now(), until=0))


def _stored(sanction: Sanction) -> tuple[str, bytes]:
    return f"{sanction.player}:{sanction.kind}", pack_value(_SANCTION, replace(sanction, stands_alone=True))
