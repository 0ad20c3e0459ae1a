"""What is kept of each player. Every write is safe to repeat."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import TypeAdapter

from stonefall.features.players.namesakes import Namesakes
from stonefall.features.players.tenure import LASTING, PASSING, VISITOR_LIFE_MS, Standing, Tenure
from stonefall.race.scoring.rating import Change
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Reason, ReviewState, Status
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.living import holding, write_own
from stonefall.store.redis.pipeline import Pipeline

PARTS = (*PASSING, "history", "ratings")
_PAGE = 200
_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Played:
    code: str
    round: int
    kind: str
    """`race`, or the kind of solo game."""
    at: int
    chart: Billing
    place: int
    """In a profile it is 0 if nobody solved the chart."""
    racers: int
    time_ms: int | None
    status: Status
    reason: Reason | None = None
    title: str | None = None
    """The chart's."""
    key: str = ""
    """Of a solo game: the chart's id, or the date."""
    review_state: ReviewState | None = None


_PLAYED = TypeAdapter(Played)
_CHANGE = TypeAdapter(Change)
_CHANGES = TypeAdapter(dict[str, Change])


class PlayerLinks:
    """For each player, the things of one kind that hold something of theirs, so that erasure finds them."""

    def __init__(self, pipeline: Pipeline, kind: str) -> None:
        self._pipeline, self._kind, self._tenure = pipeline, kind, Tenure(pipeline)

    async def add(self, player: str, name: str) -> bool:
        """False if the player is deleted."""
        if self._kind in PASSING:
            return await self._tenure.write("SADD", player, self._kind, name) != Standing.DELETED
        is_added = await write_own(self._pipeline, "SADD", player, self._kind, name)
        if self._kind in LASTING:
            await self._tenure.keep(player)
        return is_added

    async def remove(self, player: str, name: str) -> None:
        await self._pipeline.call("SREM", keys.player(player, self._kind), name)

    async def has(self, player: str, name: str) -> bool:
        return bool(await self._pipeline.call("SISMEMBER", keys.player(player, self._kind), name))

    async def of(self, player: str) -> list[str]:
        names = await self._pipeline.call("SMEMBERS", keys.player(player, self._kind))
        return sorted(name.decode() for name in names)


class PlayerStore:
    def __init__(self, pipeline: Pipeline, now: Callable[[], int]) -> None:
        self._pipeline, self._now = pipeline, now
        self.namesakes = Namesakes(pipeline)
        self.tenure = Tenure(pipeline)
        self.rooms = PlayerLinks(pipeline, "rooms")

    async def name(self, player: str) -> str | None:
        name = await self._pipeline.call("GET", keys.player(player, "name"))
        return name.decode() if name else None

    async def set_name(self, player: str, name: str, *, unless_named: bool = False) -> None:
        old = await self.name(player)
        if old and unless_named:
            return
        async with holding(self._pipeline, [player]) as deleted:
            if deleted:
                return
            if old:
                await self.namesakes.remove(player, old, keeping=name)
            if name != old:
                await self.namesakes.add(player, name, self._now(), VISITOR_LIFE_MS)
            only_if_new = ["NX"] if unless_named else []
            if await self.tenure.write("SET", player, "name", name, *only_if_new) == Standing.KEPT:
                await self.namesakes.keep(player, name)

    async def list_name(self, player: str) -> None:
        """For a name from before namesakes were listed."""
        if name := await self.name(player):
            await self.namesakes.keep(player, name)

    async def note_seen(self, player: str, fingerprint: str, where: str) -> str:
        """Gives where the player first met the chart."""
        await self.tenure.write("HSETNX", player, "seen", fingerprint, where)
        first = await self._pipeline.call("HGET", keys.player(player, "seen"), fingerprint)
        return first.decode() if first else where

    async def first_seen(self, player: str, fingerprints: Sequence[str]) -> list[str | None]:
        """Where the player first met each chart."""
        places = await self._pipeline.call("HMGET", keys.player(player, "seen"), *fingerprints)
        return [where and where.decode() for where in places]

    async def note_played(self, player: str, race: str, played: Played) -> None:
        packed = pack_value(_PLAYED, played, tersely=True)
        await write_own(self._pipeline, "HSET", player, "history", race, packed)

    async def history(self, player: str) -> list[Played]:
        """Latest first."""
        played = await self._read_all(player, "history", _PLAYED)
        return sorted(played.values(), key=lambda game: -game.at)

    async def note_rating_change(self, player: str, race: str, change: Change) -> None:
        await write_own(self._pipeline, "HSET", player, "ratings", race, pack_value(_CHANGE, change))

    async def drop_rating_change(self, player: str, race: str) -> None:
        await self._pipeline.call("HDEL", keys.player(player, "ratings"), race)

    async def rating_changes(self, player: str) -> dict[str, Change]:
        return await self._read_all(player, "ratings", _CHANGE)

    async def fix_rating_changes(
        self, code: str, round_number: int, left_out: Sequence[str], changes: dict[str, Change]
    ) -> dict[str, Change]:
        """Gives the changes that were offered first with the same players left out."""
        key, field = f"sf:{{{code}}}:ratings", " ".join([str(round_number), *left_out])
        await self._pipeline.call("HSETNX", key, field, pack_value(_CHANGES, changes))
        return unpack_value(_CHANGES, await self._pipeline.call("HGET", key, field))

    async def exists(self, player: str) -> bool:
        found = await asyncio.gather(
            *(self._pipeline.call("EXISTS", keys.player(player, part)) for part in PARTS)
        )
        return any(found)

    async def forget_name(self, player: str) -> None:
        if name := await self.name(player):
            await self.namesakes.remove(player, name)

    async def _read_all(self, player: str, part: str, kind: TypeAdapter[_Value]) -> dict[str, _Value]:
        """A page at a time, so that races go on while a long history is read."""
        values, cursor = {}, 0
        while True:
            cursor, page = await self._pipeline.call(
                "HSCAN", keys.player(player, part), cursor, "COUNT", _PAGE
            )
            for race, data in page.items():
                values[race.decode()] = unpack_value(kind, data)
            if not cursor:
                return values


async def read_hash(pipeline: Pipeline, player: str, part: str) -> list[tuple[str, bytes]]:
    fields = await pipeline.call("HGETALL", keys.player(player, part))
    return [(field.decode(), value) for field, value in fields.items()]
