"""Each tournament is one hash, which changes only from the version that its writer read."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Any
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from stonefall.features.players.tenure import Tenure
from stonefall.features.tournaments.state import Entrant, Heading, Review, Round, Tournament
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.codec import CHART, pack_compactly, pack_value, unpack_compact, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Argument, Pipeline

_PUBLIC = "sf:tournaments:public"
_SCHEDULED = "sf:tournaments:scheduled"
_REMEMBERED = 64
_KINDS: dict[str, TypeAdapter[Any]] = {
    "heading": TypeAdapter(Heading),
    "round": TypeAdapter(Round),
    "entrant": TypeAdapter(Entrant),
    "result": TypeAdapter(dict[str, int | None]),
    "reviews": TypeAdapter(dict[str, Review]),
}


class TournamentStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self.scheduled = Agenda(pipeline, _SCHEDULED)
        self._pipeline, self._call = pipeline, pipeline.call
        self._recent: OrderedDict[str, Tournament] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, tournament: Tournament) -> bool:
        """False if the code is taken."""
        return await self._save(None, tournament)

    async def exists(self, code: str) -> bool:
        return bool(await self._call("EXISTS", _key(code)))

    async def get(self, code: str) -> Tournament:
        """Hundreds of players ask every second, so only the version is read while that stays the same."""
        version = int(await self._call("HGET", _key(code), "version") or 0)
        if (known := self._recent.get(code)) and known.version == version:
            self._recent.move_to_end(code)
            return known
        fields = await self._call("HGETALL", _key(code))
        if b"heading:" not in fields:
            raise Refusal("not-found", f"There is no tournament {code}.")
        return self._remember(_tournament_of(code, fields))

    async def change(self, code: str, rule: Callable[[Tournament], Tournament]) -> Tournament:
        """`rule` runs again if another process wrote first."""
        async with self._locks.setdefault(code, asyncio.Lock()):
            while True:
                before = await self.get(code)
                after = rule(before)
                if after == before:
                    return before
                if await self._save(before, after):
                    return self._remember(replace(after, version=before.version + 1))

    async def delete(self, tournament: Tournament) -> bool:
        """False if it has changed since it was read."""
        code = tournament.code
        if not await call_function(
            self._pipeline, "replace_fields", _key(code), tournament.version, "heading:", b""
        ):
            return False
        await asyncio.gather(self._call("DEL", _key(code), _charts_key(code)), self.list_until(code, None))
        return True

    async def chart(self, code: str, round_id: str) -> Chart | None:
        packed = await self._call("HGET", _charts_key(code), round_id)
        return unpack_compact(CHART, packed) if packed else None

    async def fix_chart(self, code: str, round_id: str, chart: Chart) -> Chart:
        """Gives the chart that was offered first."""
        await self._call("HSETNX", _charts_key(code), round_id, pack_compactly(chart, {}))
        return await self.chart(code, round_id) or chart

    async def drop_credits(self, code: str, round_id: str) -> None:
        key = _charts_key(code)
        if packed := await self._call("HGET", key, round_id):
            plain = pack_compactly(unpack_compact(CHART, packed).uncredited(), {})
            await call_function(self._pipeline, "replace_field", key, round_id, packed, plain)

    async def drop_charts(self, code: str, round_ids: set[str]) -> None:
        if round_ids:
            await self._call("HDEL", _charts_key(code), *round_ids)

    async def list_until(self, code: str, until: int | None) -> None:
        await (self._call("ZADD", _PUBLIC, until, code) if until else self._call("ZREM", _PUBLIC, code))

    async def listed(self, now: int, most: int) -> list[str]:
        """The soonest first."""
        codes = await self._call("ZRANGE", _PUBLIC, now, "+inf", "BYSCORE", "LIMIT", 0, most)
        return [code.decode() for code in codes]

    async def link(self, player: str, code: str, now: int) -> None:
        await write_own(self._pipeline, "ZADD", player, "tournaments", "NX", now, code)
        await Tenure(self._pipeline).keep(player)

    async def of_player(self, player: str, most: int | None = None) -> list[str]:
        """Those that they host or entered, the latest first."""
        codes = await self._call("ZRANGE", keys.player(player, "tournaments"), 0, (most or 0) - 1, "REV")
        return [code.decode() for code in codes]

    async def _save(self, before: Tournament | None, after: Tournament) -> bool:
        old, new = _fields_of(before) if before else {}, _fields_of(after)
        changes: dict[str, Argument] = dict.fromkeys(old.keys() - new.keys(), b"")
        for name, value in new.items():
            if value is not old.get(name) and value != old.get(name):
                changes[name] = pack_value(_KINDS[name.partition(":")[0]], value)
        version = before.version if before else 0
        return bool(
            await call_function(
                self._pipeline,
                "replace_fields",
                _key(after.code),
                version,
                *chain.from_iterable(changes.items()),
            )
        )

    def _remember(self, tournament: Tournament) -> Tournament:
        self._recent[tournament.code] = tournament
        self._recent.move_to_end(tournament.code)
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return tournament


def _fields_of(tournament: Tournament) -> dict[str, object]:
    return {
        "heading:": tournament.heading,
        **{f"round:{index}": each for index, each in enumerate(tournament.rounds)},
        **{f"entrant:{player}": entrant for player, entrant in tournament.entrants.items()},
        **{f"result:{code}": times for code, times in tournament.results.items()},
        **{f"reviews:{code}": reviews for code, reviews in tournament.reviews.items()},
    }


def _tournament_of(code: str, fields: dict[bytes, bytes]) -> Tournament:
    version = int(fields.pop(b"version"))
    parts: dict[str, dict[str, Any]] = {kind: {} for kind in _KINDS}
    for name, packed in fields.items():
        kind, _, key = name.decode().partition(":")
        parts[kind][key] = _unpacked(kind, packed)
    rounds = tuple(parts["round"][str(index)] for index in range(len(parts["round"])))
    entrants = dict(sorted(parts["entrant"].items(), key=lambda entry: entry[1].number))
    return Tournament(
        code, parts["heading"][""], rounds, entrants, parts["result"], version, parts["reviews"]
    )


# From one version to the next, nearly every field is as it was.
@lru_cache(maxsize=2048)
def _unpacked(kind: str, packed: bytes) -> object:
    return unpack_value(_KINDS[kind], packed)


def _key(code: str) -> str:
    return f"sf:{{t:{code}}}:state"


def _charts_key(code: str) -> str:
    return f"sf:{{t:{code}}}:charts"
