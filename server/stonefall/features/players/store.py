"""What is kept of each player. Every write is safe to repeat."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from stonefall.race.scoring.rating import Change
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Status
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline

_PARTS = ("name", "seen", "attempts", "solved", "history", "ratings", "rooms", "groups", "ghosts")


@dataclass(frozen=True, slots=True)
class Played:
    code: str
    round: int
    kind: str
    """`race`, or the kind of solo game."""
    at: int
    chart: Billing
    place: int
    racers: int
    time_ms: int | None
    status: Status


_PLAYED = TypeAdapter(Played)
_CHANGE = TypeAdapter(Change)


class PlayerStore:
    """An *occasion* names something that is attempted alone, such as `collection:pebble`."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def name(self, player: str) -> str | None:
        name = await self._pipeline.call("GET", keys.player(player, "name"))
        return name.decode() if name else None

    async def set_name(self, player: str, name: str, *, unless_named: bool = False) -> None:
        await self._pipeline.call("SET", keys.player(player, "name"), name, *(["NX"] if unless_named else []))

    async def note_seen(self, player: str, fingerprint: str, where: str) -> None:
        await self._pipeline.call("HSETNX", keys.player(player, "seen"), fingerprint, where)

    async def first_seen(self, player: str, fingerprints: Sequence[str]) -> list[str | None]:
        """Where the player first met each chart."""
        places = await self._pipeline.call("HMGET", keys.player(player, "seen"), *fingerprints)
        return [where and where.decode() for where in places]

    async def attempts(self, player: str) -> dict[str, str]:
        """The room of the latest attempt at each occasion."""
        return {occasion: code.decode() for occasion, code in await self._hash(player, "attempts")}

    async def begin_attempt(self, player: str, occasion: str, code: str, *, first: bool) -> str:
        """Gives the room that counts: of two first attempts at once, only one does."""
        key = keys.player(player, "attempts")
        await self._pipeline.call("HSETNX" if first else "HSET", key, occasion, code)
        return str((await self._pipeline.call("HGET", key, occasion)).decode())

    async def note_solved(self, player: str, occasion: str, time_ms: int | None) -> None:
        """With no time it was practice, which never replaces a record."""
        write, value = ("HSETNX", "") if time_ms is None else ("HSET", str(time_ms))
        await self._pipeline.call(write, keys.player(player, "solved"), occasion, value)

    async def strike_record(self, player: str, occasion: str) -> None:
        await self._pipeline.call("HSET", keys.player(player, "solved"), occasion, "")

    async def solved(self, player: str) -> dict[str, int | None]:
        return {occasion: int(ms) if ms else None for occasion, ms in await self._hash(player, "solved")}

    async def note_played(self, player: str, race: str, played: Played) -> None:
        await self._pipeline.call("HSET", keys.player(player, "history"), race, pack_value(_PLAYED, played))

    async def history(self, player: str) -> list[Played]:
        """Latest first."""
        played = (unpack_value(_PLAYED, data) for _, data in await self._hash(player, "history"))
        return sorted(played, key=lambda game: -game.at)

    async def note_rating_change(self, player: str, race: str, change: Change) -> None:
        await self._pipeline.call("HSET", keys.player(player, "ratings"), race, pack_value(_CHANGE, change))

    async def rating_changes(self, player: str) -> dict[str, Change]:
        return {race: unpack_value(_CHANGE, data) for race, data in await self._hash(player, "ratings")}

    async def link(self, player: str, part: keys.Linked, name: str) -> None:
        """Remembers a room, group or ghost that holds something of the player's."""
        await self._pipeline.call("SADD", keys.player(player, part), name)

    async def unlink(self, player: str, part: keys.Linked, name: str) -> None:
        await self._pipeline.call("SREM", keys.player(player, part), name)

    async def linked(self, player: str, part: keys.Linked) -> list[str]:
        return sorted(
            name.decode() for name in await self._pipeline.call("SMEMBERS", keys.player(player, part))
        )

    async def forget(self, player: str) -> None:
        await self._pipeline.call("DEL", *(keys.player(player, part) for part in _PARTS))

    async def _hash(self, player: str, part: str) -> list[tuple[str, bytes]]:
        fields = await self._pipeline.call("HGETALL", keys.player(player, part))
        return [(field.decode(), value) for field, value in fields.items()]
