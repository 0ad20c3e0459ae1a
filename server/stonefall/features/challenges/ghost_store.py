"""The challenges that hold their maker's run, and how those who took a challenge did."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import msgspec
from pydantic import TypeAdapter

from stonefall.features.challenges.ghost import Ghost, Taken
from stonefall.features.players.store import PlayerLinks, copy_fields, read_hash
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import fixed_pick
from stonefall.race.state.origin import Solo
from stonefall.race.state.pick import Billing
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.expiry import set_life
from stonefall.store.living import write_own
from stonefall.store.reading import Unpacker, ask_each, get_each
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.scanning import scan_names

ALL_KEYS = "sf:ghost:*"
PARTS = ("ghosts", "ghosts-raced", "ghost-ids")


class _Label(msgspec.Struct, frozen=True):
    genre: str
    size: str
    title: str | None = None
    difficulty: str | None = None
    author: str | None = None

    def chart(self) -> Chart:
        return Chart(**msgspec.structs.asdict(self))


class Listed(msgspec.Struct):
    """A ghost without its trail, whose chart is unpacked only as far as it is needed."""

    packed_chart: msgspec.Raw = msgspec.field(name="chart")
    solo: Solo | None
    time_ms: int
    player: str
    made_at: int = 0

    def fingerprint(self) -> str:
        return _fingerprint(bytes(self.packed_chart))

    def bare_chart(self) -> Chart:
        """With no walls or clues, which is enough to bill it."""
        return _LABEL.decode(self.packed_chart).chart()

    def billing(self) -> Billing:
        return _billing(_LABEL.decode(self.packed_chart))


_CHART, _LABEL = msgspec.msgpack.Decoder(Chart, strict=False), msgspec.msgpack.Decoder(_Label)
_LISTED, _TAKINGS = Unpacker(Listed), Unpacker(Taken)
_GHOST = TypeAdapter(Ghost)
_TAKEN = TypeAdapter(Taken)


class GhostStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.sent = PlayerLinks(pipeline, "ghosts")
        self.raced = PlayerLinks(pipeline, "ghosts-raced")

    async def put(self, ghost_id: str, ghost: Ghost, keep_ms: int | None) -> None:
        """Its maker's list comes first, so that erasure finds whatever an interruption leaves."""
        await self.sent.add(ghost.player, ghost_id)
        expiry = ("PX", keep_ms) if keep_ms else ()
        await self._pipeline.call("SET", _key(ghost_id), pack_value(_GHOST, ghost), *expiry)
        self._pipeline.changed(f"challenge:{ghost_id}")
        self._pipeline.changed(keys.anything_of(ghost.player))

    async def get(self, ghost_id: str) -> Ghost | None:
        packed = await self._pipeline.call("GET", _key(ghost_id))
        return unpack_value(_GHOST, packed) if packed else None

    async def listed(self, ids: Sequence[str]) -> dict[str, Listed]:
        """Those that are still there."""
        replies = await get_each(self._pipeline, [_key(ghost_id) for ghost_id in ids])
        found = {ghost_id: packed for ghost_id, packed in zip(ids, replies, strict=True) if packed}
        return dict(zip(found, _LISTED.all(found.values()), strict=True))

    async def delete(self, ghost_id: str) -> None:
        await self._pipeline.call("DEL", _takers_key(ghost_id))
        await self._pipeline.call("DEL", _key(ghost_id))
        self._pipeline.changed(f"challenge:{ghost_id}")

    async def every_id(self) -> set[str]:
        pages = scan_names(self._pipeline, _key("*"))
        return {name async for page in pages for name in page if ":" not in name}

    async def withdraw(self, player: str, race: str) -> None:
        """Sending the run again brings back the same link, with those who had raced it."""
        if ghost_id := await self._pipeline.call("HGET", keys.player(player, "ghost-ids"), race):
            await self._pipeline.call("DEL", _key(ghost_id.decode()))
            self._pipeline.changed(f"challenge:{ghost_id.decode()}")

    async def unlist(self, player: str, ghost_id: str) -> None:
        """Sending the run again then gives another link."""
        for race, listed in await read_hash(self._pipeline, player, "ghost-ids"):
            if listed.decode() == ghost_id:
                await self._pipeline.call("HDEL", keys.player(player, "ghost-ids"), race)
        await self.sent.remove(player, ghost_id)

    async def id_for(self, player: str, race: str, offered: str) -> str:
        """One id for each run, however often it is sent."""
        await write_own(self._pipeline, "HSETNX", player, "ghost-ids", race, offered)
        return str((await self._pipeline.call("HGET", keys.player(player, "ghost-ids"), race)).decode())

    async def note_taken(self, ghost_id: str, player: str, taken: Taken, keep_ms: int | None) -> None:
        """The first stands. A timed one is always the first, and comes again if its review changes."""
        write = "HSETNX" if taken.why_practice else "HSET"
        await self.raced.add(player, ghost_id)
        await self._pipeline.call(write, _takers_key(ghost_id), player, pack_value(_TAKEN, taken))
        await set_life(self._pipeline, _takers_key(ghost_id), keep_ms)
        self._pipeline.changed(f"challenge:{ghost_id}")

    async def taken(self, ghost_id: str, player: str) -> Taken | None:
        packed = await self._pipeline.call("HGET", _takers_key(ghost_id), player)
        return unpack_value(_TAKEN, packed) if packed else None

    async def takers(self, ids: Sequence[str]) -> dict[str, dict[str, Taken]]:
        """By challenge and then by player, for those that have been taken."""
        replies = await ask_each(self._pipeline, (("HGETALL", _takers_key(each)) for each in ids))
        return {
            ghost_id: dict(zip(map(bytes.decode, fields), _TAKINGS.all(fields.values()), strict=True))
            for ghost_id, fields in zip(ids, replies, strict=True)
            if fields
        }

    async def put_taken(self, ghost_id: str, player: str, taken: Taken | None) -> None:
        """In a list that is already there. None takes the player out."""
        if taken:
            await self._pipeline.call("HSET", _takers_key(ghost_id), player, pack_value(_TAKEN, taken))
        else:
            await self._pipeline.call("HDEL", _takers_key(ghost_id), player)
        self._pipeline.changed(f"challenge:{ghost_id}")

    async def pass_on(self, old: str, new: str) -> None:
        """Gives one player's ghosts to another. Of a race that both sent, neither stands."""
        own = dict(await read_hash(self._pipeline, new, "ghost-ids"))
        for race, theirs in await read_hash(self._pipeline, old, "ghost-ids"):
            if own.get(race, theirs) != theirs:
                await self.withdraw(new, race)
                await self.delete(theirs.decode())
        await copy_fields(self._pipeline, "ghost-ids", old, new)
        await self.sent.merge(old, new)
        for ghost_id in await self.sent.of(old):
            if ghost := await self.get(ghost_id):
                packed = pack_value(_GHOST, replace(ghost, player=new))
                await self._pipeline.call("SET", _key(ghost_id), packed, "XX", "KEEPTTL")
                self._pipeline.changed(f"challenge:{ghost_id}")

    async def forget(self, player: str) -> None:
        for ghost_id in await self.sent.of(player):
            await self.delete(ghost_id)
        for ghost_id in await self.raced.of(player):
            await self.put_taken(ghost_id, player, None)


@lru_cache(maxsize=1024)
def _fingerprint(packed_chart: bytes) -> str:
    return _CHART.decode(packed_chart).fingerprint()


def _key(ghost_id: str) -> str:
    return f"sf:ghost:{ghost_id}"


def _takers_key(ghost_id: str) -> str:
    return f"sf:ghost:{ghost_id}:challenges"


@lru_cache(maxsize=1024)
def _billing(label: _Label) -> Billing:
    return fixed_pick("fresh", label.chart()).billing
