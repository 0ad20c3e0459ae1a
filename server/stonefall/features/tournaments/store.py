"""Each tournament is one hash, which changes only from the version that its writer read.

A write holds only the fields that differ, and a note of their names. A process that has an earlier version
reads the notes since, and then only those fields. So a change costs the same however many have entered.
"""

import asyncio
import secrets
from collections import OrderedDict, deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import chain, starmap
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from stonefall.features.players.tenure import Tenure
from stonefall.features.tournaments import notices
from stonefall.features.tournaments.differences import changed_keys
from stonefall.features.tournaments.state import Entrant, Heading, Review, Round, Tournament
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.codec import CHART, pack_compactly, pack_value, unpack_compact, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Argument

_PUBLIC = "sf:tournaments:public"
_SCHEDULED = "sf:tournaments:scheduled"
MOST_OWN = 30
"""In a player's own list."""
_REMEMBERED = 64
_NOTES_KEPT = 64
_KINDS: dict[str, TypeAdapter[Any]] = {
    "heading": TypeAdapter(Heading),
    "round": TypeAdapter(Round),
    "entrant": TypeAdapter(Entrant),
    "result": TypeAdapter(dict[str, int | None]),
    "reviews": TypeAdapter(dict[str, Review]),
}


class _Known(NamedTuple):
    tournament: Tournament
    note: bytes | None
    """Of the write that made this version. It is random in part, so a version that was lost is told apart."""


class TournamentStore:
    def __init__(self, engine: Engine) -> None:
        pipeline, self._now, self._changed = (
            engine.store.pipeline,
            engine.store.clock.now,
            engine.topics.changed,
        )
        self.scheduled = Agenda(pipeline, _SCHEDULED)
        self._pipeline, self._call = pipeline, pipeline.call
        self._recent: OrderedDict[str, _Known] = OrderedDict()
        self._enlisted: deque[str] = deque(maxlen=_REMEMBERED)
        self._reading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, tournament: Tournament) -> bool:
        """False if the code is taken."""
        # First, so that none is stored that its group cannot find.
        if group := tournament.heading.group:
            await self._call("ZADD", _group_key(group), tournament.heading.made_at, tournament.code)
        return bool(await self._save(None, tournament))

    async def exists(self, code: str) -> bool:
        return bool(await self._call("EXISTS", _key(code)))

    async def group_of(self, code: str) -> str | None:
        """It never changes, so any version will do."""
        known = self._recent.get(code)
        return (known.tournament if known else await self.get(code)).heading.group

    async def get(self, code: str) -> Tournament:
        """Only the version is read while that stays the same."""
        version = int(await self._call("HGET", _key(code), "version") or 0)
        if (known := self._recent.get(code)) and known.tournament.version == version:
            self._recent.move_to_end(code)
            return known.tournament
        # A crowd asks at once after a change, and one of them reads it.
        async with self._reading.setdefault(code, asyncio.Lock()):
            latest = self._recent.get(code)
            if version and latest and latest is not known and latest.tournament.version >= version:
                return latest.tournament
            caught_up = latest and await self._caught_up(latest, version)
            return self._remember(caught_up or await self._read_whole(code))

    async def change(self, code: str, rule: Callable[[Tournament], Tournament]) -> Tournament:
        """`rule` runs again if another process wrote first."""
        async with self._locks.setdefault(code, asyncio.Lock()):
            while True:
                before = await self.get(code)
                after = rule(before)
                if after == before:
                    return before
                if saved := await self._save(before, after):
                    return saved

    async def delete(self, tournament: Tournament) -> bool:
        """False if it has changed since it was read."""
        code = tournament.code
        if not await call_function(
            self._pipeline, "replace_fields", _key(code), tournament.version, "heading:", b""
        ):
            return False
        await asyncio.gather(self._call("DEL", _key(code), _charts_key(code)), self.list_until(code, None))
        if group := tournament.heading.group:
            await self._call("ZREM", _group_key(group), code)
        self._changed(*notices.everything(tournament))
        return True

    async def enlist(self, before: Tournament | None, after: Tournament) -> None:
        """Puts on the timetable what `after` needs and `before` did not. It can be repeated."""
        now = self._now()
        jobs = {each.job: each.at for each in notices.appointments(before, after, now)}
        if after.running and not (before and before.running):
            jobs[after.code] = now + notices.TEND_EVERY_MS
        await asyncio.gather(*starmap(self.scheduled.add, jobs.items()))

    async def enlist_once(self, tournament: Tournament) -> None:
        if tournament.code not in self._enlisted:
            self._enlisted.append(tournament.code)
            await self.enlist(None, tournament)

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
        if until:
            # One job, which each call moves, tells the lists when the time is up.
            await self._call("ZADD", _SCHEDULED, until + 1, notices.Appointment(code, 0).job)
        if await (
            self._call("ZADD", _PUBLIC, "CH", until, code) if until else self._call("ZREM", _PUBLIC, code)
        ):
            self._changed(notices.PUBLIC_LIST)

    async def listed(self, now: int, most: int) -> list[str]:
        """The soonest first."""
        codes = await self._call("ZRANGE", _PUBLIC, now, "+inf", "BYSCORE", "LIMIT", 0, most)
        return [code.decode() for code in codes]

    async def link(self, player: str, code: str, now: int) -> None:
        await write_own(self._pipeline, "ZADD", player, "tournaments", "NX", now, code)
        await Tenure(self._pipeline).keep(player)
        self._changed(notices.own_list(player))

    async def link_like(self, player: str, other: str, code: str) -> None:
        await self.link(
            player, code, int(await self._call("ZSCORE", keys.player(other, "tournaments"), code) or 0)
        )

    async def of_player(self, player: str, most: int | None = None) -> list[str]:
        """Those that they host or entered, the latest first."""
        return await self._latest(keys.player(player, "tournaments"), most)

    async def of_group(self, group: str, most: int | None = None) -> list[str]:
        """The latest first."""
        return await self._latest(_group_key(group), most)

    async def drop_list_of(self, group: str) -> None:
        await self._call("DEL", _group_key(group))

    async def _latest(self, key: str, most: int | None) -> list[str]:
        return [code.decode() for code in await self._call("ZRANGE", key, 0, (most or 0) - 1, "REV")]

    async def _read_whole(self, code: str) -> _Known:
        fields = {name.decode(): packed for name, packed in (await self._call("HGETALL", _key(code))).items()}
        if "heading:" not in fields:
            raise Refusal("not-found", f"There is no tournament {code}.")
        version = int(fields["version"])
        return _Known(_with_fields(None, code, version, fields), fields.get(_note_field(version)))

    async def _caught_up(self, known: _Known, version: int) -> _Known | None:
        """None if the notes do not lead from what is known to what is stored."""
        code, since = known.tournament.code, known.tournament.version
        while 0 < version - since < _NOTES_KEPT:
            versions = range(since, version + 1)
            first, *notes = await self._call("HMGET", _key(code), *map(_note_field, versions))
            words = [(note or b"0").decode().split() for note in notes]
            if first != known.note or [int(each[0]) for each in words] != list(versions[1:]):
                break
            names = list({name for each in words for name in each[2:]})
            stored, *values = await self._call("HMGET", _key(code), "version", *names)
            if int(stored or 0) == version:
                fields = dict(zip(names, values, strict=True))
                return _Known(_with_fields(known.tournament, code, version, fields), notes[-1])
            version = int(stored or 0)
        return None

    async def _save(self, before: Tournament | None, after: Tournament) -> Tournament | None:
        """None if another write came first."""
        old, changes = _parts_of(before), dict[str, Argument]()
        for kind, parts in _parts_of(after).items():
            for key in changed_keys(old[kind], parts):
                changes[f"{kind}:{key}"] = pack_value(_KINDS[kind], parts[key]) if key in parts else b""
        version = before.version if before else 0
        note = " ".join((str(version + 1), secrets.token_hex(4), *changes)).encode()
        fields = (_note_field(version + 1), note, *chain.from_iterable(changes.items()))
        # First, so that nothing is stored that no process will come back to.
        await self.enlist(before, after)
        if not await call_function(self._pipeline, "replace_fields", _key(after.code), version, *fields):
            return None
        if before:
            self._changed(*notices.names_changed(before, after, self._now()))
        else:
            self._changed(*map(notices.own_list, after.heading.hosts), *notices.groups_list(after))
        return self._remember(_Known(replace(after, version=version + 1), note))

    def _remember(self, known: _Known) -> Tournament:
        self._recent[known.tournament.code] = known
        self._recent.move_to_end(known.tournament.code)
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return known.tournament


def _parts_of(tournament: Tournament | None) -> dict[str, Mapping[str, Any]]:
    """A part is stored in the field KIND:KEY."""
    if tournament is None:
        return {kind: {} for kind in _KINDS}
    return {
        "heading": {"": tournament.heading},
        "round": {str(index): each for index, each in enumerate(tournament.rounds)},
        "entrant": tournament.entrants,
        "result": tournament.results,
        "reviews": tournament.reviews,
    }


def _with_fields(
    known: Tournament | None, code: str, version: int, fields: Mapping[str, bytes | None]
) -> Tournament:
    """A field that is None has been taken out."""
    parts = {kind: dict(each) for kind, each in _parts_of(known).items()}
    for name, packed in fields.items():
        kind, _, key = name.partition(":")
        if kind in parts and packed:
            parts[kind][key] = unpack_value(_KINDS[kind], packed)
        elif kind in parts:
            parts[kind].pop(key, None)
    rounds = tuple(parts["round"][str(index)] for index in range(len(parts["round"])))
    entrants = dict(sorted(parts["entrant"].items(), key=lambda entry: entry[1].number))
    return Tournament(
        code, parts["heading"][""], rounds, entrants, parts["result"], version, parts["reviews"]
    )


def _note_field(version: int) -> str:
    return f"note:{version % _NOTES_KEPT}"


def _key(code: str) -> str:
    return f"sf:{{t:{code}}}:state"


def _group_key(group: str) -> str:
    return f"sf:{{g:{group}}}:tournaments"


def _charts_key(code: str) -> str:
    return f"sf:{{t:{code}}}:charts"
