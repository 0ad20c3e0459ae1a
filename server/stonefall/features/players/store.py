"""What is kept of each player. Every write is safe to repeat."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec import Struct
from pydantic import TypeAdapter

from stonefall.features.players import history_order
from stonefall.features.players.namesakes import Namesakes
from stonefall.features.players.tenure import LASTING, PASSING, VISITOR_LIFE_MS, Standing, Tenure
from stonefall.live.topics.kind import NAMES
from stonefall.lookalikes import likeness
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.scoring.rating import Change
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Reason, ReviewState, Status
from stonefall.race.state.room import race_id
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.living import holding, write_own
from stonefall.store.reading import Unpacker, ask_each, get_each
from stonefall.store.redis.pipeline import Pipeline

PARTS = (*PASSING, "history", history_order.PART, "ratings", *keys.MERGE_PARTS)
_PAGE = 1000
_SHORT_HISTORY = 250
"""One command reads about so many games, which is cheaper than to keep their order."""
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


class Glance(Struct, gc=False):
    """As much of a `Played` as it takes to choose among games."""

    code: str
    round: int
    kind: str
    at: int
    racers: int
    time_ms: int | None
    review_state: ReviewState | None = None

    @property
    def race(self) -> str:
        return race_id(self.code, self.round)


class Sighting(NamedTuple):
    """Where a player first met a chart."""

    race: str
    at: int | None = None
    """Earlier releases did not note it."""

    def __str__(self) -> str:
        return self.race if self.at is None else f"{self.race}@{self.at}"

    @classmethod
    def parse(cls, stored: bytes) -> "Sighting":
        race, _, at = stored.decode().partition("@")
        return cls(race, int(at) if at else None)

    @property
    def code(self) -> str:
        return self.race.partition(":")[0]


_GAMES, _GLANCES, _RATING_CHANGES = Unpacker(Played), Unpacker(Glance), Unpacker(Change)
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
        self._pipeline.changed(keys.anything_of(player))

    async def merge(self, old: str, new: str) -> None:
        await asyncio.gather(*(self.add(new, name) for name in await self.of(old)))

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
        self._order = history_order.HistoryOrder(pipeline)

    async def name(self, player: str) -> str | None:
        name = await self._pipeline.call("GET", keys.player(player, "name"))
        return name.decode() if name else None

    async def names(self, players: Sequence[str]) -> dict[str, str]:
        """Of those who have one."""
        found = await get_each(self._pipeline, [keys.player(player, "name") for player in players])
        return {player: name.decode() for player, name in zip(players, found, strict=True) if name}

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
                if name != old:
                    self._pipeline.changed(NAMES)

    async def list_name(self, player: str) -> None:
        """For a name from before namesakes were listed."""
        if name := await self.name(player):
            await self.namesakes.keep(player, name)

    async def renew_name(self, player: str) -> None:
        if name := await self.name(player):
            await self.namesakes.directory.renew(player, name, self._now(), VISITOR_LIFE_MS)

    async def list_in_directory(self, players: Sequence[str]) -> None:
        """For names from before there was one."""
        directory = self.namesakes.directory

        async def enter(player: str, name: str) -> None:
            if await self._pipeline.call("PTTL", keys.player(player, "name")) == -1:
                await directory.keep(player, name)
            else:
                await directory.add(player, name, self._now(), VISITOR_LIFE_MS)
            if likeness(await self.name(player) or "") != likeness(name):
                await directory.remove(player, name)

        async with holding(self._pipeline, players) as deleted:
            names = await self.names([player for player in players if player not in deleted])
            await asyncio.gather(*(enter(*each) for each in names.items() if each[1] != NAMELESS))

    async def note_seen(self, player: str, fingerprint: str, where: str, at: int | None = None) -> str:
        """Gives where the player first met the chart."""
        call, key = self._pipeline.call, keys.player(player, "seen")
        first, life_ms = await asyncio.gather(call("HGET", key, fingerprint), call("PTTL", key))
        # A visitor's keys live on from each sight.
        if not first or life_ms != -1:
            await self.put_sighting("HSETNX", player, fingerprint, Sighting(where, at))
            first = first or await call("HGET", key, fingerprint)
        return Sighting.parse(first).race if first else where

    async def put_sighting(self, command: str, player: str, fingerprint: str, sighting: Sighting) -> None:
        await self.tenure.write(command, player, "seen", fingerprint, str(sighting))

    async def sightings(self, player: str) -> dict[str, Sighting]:
        """By fingerprint."""
        return {
            chart: Sighting.parse(each) for chart, each in await read_hash(self._pipeline, player, "seen")
        }

    async def sighting(self, player: str, fingerprint: str) -> Sighting | None:
        stored = await self._pipeline.call("HGET", keys.player(player, "seen"), fingerprint)
        return Sighting.parse(stored) if stored else None

    async def first_seen(self, player: str, fingerprints: Sequence[str]) -> list[str | None]:
        """Where the player first met each chart."""
        places = await self._pipeline.call("HMGET", keys.player(player, "seen"), *fingerprints)
        return [where and Sighting.parse(where).race for where in places]

    async def met_by(self, players: Sequence[str], fingerprints: Sequence[str]) -> set[tuple[str, str]]:
        """Each of these charts that any of the players has met, with where they first did."""
        asked = (("HMGET", keys.player(player, "seen"), *fingerprints) for player in players)
        return {
            (chart, Sighting.parse(where).race)
            for places in await ask_each(self._pipeline, asked)
            for chart, where in zip(fingerprints, places, strict=True)
            if where
        }

    async def note_played(self, player: str, race: str, played: Played) -> None:
        packed = pack_value(_PLAYED, played, tersely=True)
        await write_own(self._pipeline, "HSET", player, "history", race, packed)

    async def untime(self, player: str, code: str) -> None:
        """Makes a solo game practice. The player may be one who is being merged, and so takes no writes."""
        key, race = keys.player(player, "history"), race_id(code, 1)
        if old := await self._pipeline.call("HGET", key, race):
            game = replace(unpack_value(_PLAYED, old), time_ms=None, review_state=None)
            new = pack_value(_PLAYED, game, tersely=True)
            await call_function(self._pipeline, "replace_field", key, race, old, new)

    async def merge(self, old: str, new: str) -> None:
        """Of a race that both ran, the worse result stays."""
        await self.rooms.merge(old, new)
        theirs = {race_id(game.code, game.round): game for game in await self.history(old)}
        for own in await self.games(new, list(theirs)):
            if theirs[race := race_id(own.code, own.round)].place > own.place:
                await self.note_played(new, race, theirs[race])
        await copy_fields(self._pipeline, "history", old, new)
        if name := await self.name(old):
            await self.forget_name(old)
            await self.set_name(new, name, unless_named=True)

    async def history(self, player: str) -> list[Played]:
        """Latest first."""
        played = await self._read_all(player, "history", _GAMES)
        return sorted(played.values(), key=attrgetter("at"), reverse=True)

    async def glances(self, player: str) -> list[Glance]:
        """In the order of `history`."""
        return _latest_first((await self._read_all(player, "history", _GLANCES)).values())

    async def latest(
        self, player: str, most: int, wanted: Callable[[Glance], bool] | None = None
    ) -> list[Glance]:
        """The first of `glances` that are wanted. It reads a long history only as far back as it must."""
        key = keys.player(player, "history")
        has_more, page = await self._pipeline.call("HSCAN", key, 0, "COUNT", _SHORT_HISTORY)
        if not has_more:
            return list(filter(wanted, _latest_first(_GLANCES.all(page.values()))))[:most]
        unlisted = await self._order.unlisted(player)
        for first in range(0, len(unlisted), _PAGE):
            if games := await self._read_some(player, unlisted[first : first + _PAGE], _GLANCES):
                await self._order.add(player, {game.race: game.at for game in games})
        # By race, since a new game moves the others on by one between two pages.
        found, read, size = dict[str, Glance](), 0, min(most, _PAGE)
        while len(found) < most and (races := await self._order.races(player, read, read + size - 1)):
            games = await self._read_some(player, races, _GLANCES)
            found |= {game.race: game for game in filter(wanted, games)}
            read, size = read + size, min(2 * size, _PAGE)
        return list(found.values())[:most]

    async def count_games(self, player: str) -> int:
        return len(await self._pipeline.call("HKEYS", keys.player(player, "history")))

    async def games(self, player: str, races: Sequence[str]) -> list[Played]:
        return await self._read_some(player, races, _GAMES)

    async def note_rating_change(self, player: str, race: str, change: Change) -> None:
        await write_own(self._pipeline, "HSET", player, "ratings", race, pack_value(_CHANGE, change))

    async def drop_rating_change(self, player: str, race: str) -> None:
        await self._pipeline.call("HDEL", keys.player(player, "ratings"), race)

    async def rating_changes(self, player: str) -> dict[str, Change]:
        changes = await self._read_all(player, "ratings", _RATING_CHANGES)
        return dict(zip(map(bytes.decode, changes), changes.values(), strict=True))

    async def fix_rating_changes(
        self, code: str, round_number: int, left_out: Sequence[str], changes: dict[str, Change]
    ) -> dict[str, Change]:
        """Gives the changes that were offered first with the same players left out."""
        key, field = f"sf:{{{code}}}:ratings", " ".join([str(round_number), *left_out])
        await self._pipeline.call("HSETNX", key, field, pack_value(_CHANGES, changes))
        return unpack_value(_CHANGES, await self._pipeline.call("HGET", key, field))

    async def exists(self, player: str) -> bool:
        """Not once they are merged into another."""
        is_there, is_merged = await asyncio.gather(
            self._pipeline.call("EXISTS", *(keys.player(player, part) for part in PARTS)),
            self._pipeline.call("EXISTS", keys.player(player, keys.MERGED_INTO)),
        )
        return bool(is_there and not is_merged)

    async def existing(self, players: Sequence[str]) -> set[str]:
        named = await self.names(players)
        others = [player for player in players if player not in named]
        return {*named, *compress(others, await asyncio.gather(*map(self.exists, others)))}

    async def forget_name(self, player: str) -> None:
        if name := await self.name(player):
            await self.namesakes.remove(player, name)
        await self.namesakes.directory.forget(player)

    async def _read_some(self, player: str, races: Sequence[str], kind: Unpacker[_Value]) -> list[_Value]:
        found = await self._pipeline.call("HMGET", keys.player(player, "history"), *races) if races else []
        return kind.all([packed for packed in found if packed])

    async def _read_all(self, player: str, part: str, kind: Unpacker[_Value]) -> dict[bytes, _Value]:
        """A page at a time, so that races go on while a long history is read."""
        values, cursor = dict[bytes, _Value](), 0
        while True:
            cursor, page = await self._pipeline.call(
                "HSCAN", keys.player(player, part), cursor, "COUNT", _PAGE
            )
            values.update(zip(page, kind.all(page.values()), strict=True))
            if not cursor:
                return values


def _latest_first(games: Iterable[Glance]) -> list[Glance]:
    return sorted(games, key=attrgetter("at"), reverse=True)


async def read_hash(pipeline: Pipeline, player: str, part: str) -> list[tuple[str, bytes]]:
    fields = await pipeline.call("HGETALL", keys.player(player, part))
    return [(field.decode(), value) for field, value in fields.items()]


async def copy_fields(pipeline: Pipeline, part: str, old: str, new: str) -> None:
    """For a merge, from one player's hash to the other's, whose own fields stand."""
    fields = await read_hash(pipeline, old, part)
    for first in range(0, len(fields), _SHORT_HISTORY):
        page = fields[first : first + _SHORT_HISTORY]
        await asyncio.gather(*(write_own(pipeline, "HSETNX", new, part, *field) for field in page))
