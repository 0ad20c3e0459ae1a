"""Values as stored bytes: MessagePack, led by the format version."""

import dataclasses
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import msgpack
import msgspec
from pydantic import TypeAdapter

from stonefall.puzzle.chart import Chart
from stonefall.race.events import Event, PresenceChanged, WasActive
from stonefall.store.errors import NewerFormat

FORMAT = 3
"""Each format adds events and fields to the one before. A new field's default is what older data meant,
and since defaults are left out of what is stored, no default may ever change.
"""
CHART = TypeAdapter(Chart)

_CHART_ID = 1
_Value = TypeVar("_Value")
_STORED_AS: dict[type, str] = {kind: kind.__name__ for kind in Event.__subclasses__()} | {
    WasActive: "Stirred",
    PresenceChanged: "Attended",
}
"""An event keeps the name under which a release has stored it."""
_EVENTS: dict[str, type[Event]] = {name: kind for kind, name in _STORED_AS.items()}
_FIELDS = {kind: msgspec.structs.fields(kind) for kind in _STORED_AS}
_encode = msgspec.msgpack.Encoder().encode
_ROOM_WORDS = (
    "Resumed at room code pick billing source fresh genre stostone size 8x8 difficulty easy race chart seats "
    "name You marks dropped_marks pens active_at drops solved_at look starts_at ended_at feed id at player "
    "kind drop tally filled gaps overflow kind solved options visibility after solo kind key members "
    "name You racing ready active_at seen_at has_departed look erased attendance outcomes round chart "
    "starts_at results player name You place time_ms status solved look billing rated chart_id shown_at "
    "medium hard collection endless host picks_made time_limit_s"
)
_DICTIONARY = b"".join(map(_encode, _ROOM_WORDS.split()))
"""For compressing checkpoints, which are mostly these words. Stored data needs it, so it never changes."""


def pack_events(events: Sequence[Event]) -> bytes:
    return _encode((FORMAT, _named(events)))


def unpack_events(data: bytes) -> tuple[Event, ...]:
    """A checkpoint has none for a reader who has followed the log up to it."""
    body = _unpack(data)
    return () if isinstance(body, dict) else _events(body)


class Checkpoint(NamedTuple):
    """An entry that takes the place of all before it."""

    after: str
    """The last of those."""
    chart_ids: tuple[str, ...]
    chunks: tuple[bytes, ...]
    """Compressed batches of events, each short enough to be applied without holding up other rooms."""


def pack_checkpoint(checkpoint: Checkpoint) -> bytes:
    return _pack(checkpoint._asdict())


def unpack_checkpoint(data: bytes) -> Checkpoint | None:
    body = _unpack(data)
    return Checkpoint(**body) if isinstance(body, dict) else None


def pack_chunk(events: Sequence[Event], charts: Mapping[str, Chart]) -> bytes:
    deflate = zlib.compressobj(9, zdict=_DICTIONARY)
    return deflate.compress(_pack_tersely(_named(events), charts)) + deflate.flush()


def unpack_chunk(chunk: bytes, charts: Mapping[str, Chart]) -> tuple[Event, ...]:
    # A chunk that was compressed without the dictionary does not ask for them.
    return _events(_unpack(zlib.decompressobj(zdict=_DICTIONARY).decompress(chunk), charts))


def pack_compactly(value: object, charts: Mapping[str, Chart]) -> bytes:
    """Compressed, without the fields that have their defaults, and with these charts as their ids."""
    return zlib.compress(_pack_tersely(value, charts), 9)


def _pack_tersely(value: object, charts: Mapping[str, Chart]) -> bytes:
    def plain(part: Any) -> object:
        if isinstance(part, Chart) and (chart_id := part.content_id()) in charts:
            return msgpack.ExtType(_CHART_ID, chart_id.encode())
        if isinstance(part, frozenset):
            return sorted(part)
        fields = _FIELDS.get(type(part)) or dataclasses.fields(part)
        values = ((field, getattr(part, field.name)) for field in fields)
        return {field.name: value for field, value in values if value != field.default}

    return bytes(msgpack.packb((FORMAT, value), default=plain))


def unpack_compact(adapter: TypeAdapter[_Value], data: bytes) -> _Value:
    return unpack_value(adapter, zlib.decompress(data))


def pack_value(adapter: TypeAdapter[_Value], value: _Value, *, tersely: bool = False) -> bytes:
    return _pack(adapter.dump_python(value, exclude_defaults=tersely))


def unpack_value(adapter: TypeAdapter[_Value], data: bytes) -> _Value:
    return adapter.validate_python(_unpack(data))


def pack_bare_chart(chart: Chart) -> bytes:
    """Only the puzzle: no answer, and nothing that anyone typed."""
    return pack_value(CHART, Chart(chart.genre, chart.size, chart.walls, chart.clues), tersely=True)


@lru_cache(maxsize=256)
def unpack_bare_chart(data: bytes) -> Chart:
    return unpack_value(CHART, data)


def require_known(version: int) -> None:
    if version > FORMAT:
        raise NewerFormat(
            f"The stored data has format {version}, and this Stonefall reads up to {FORMAT}. Upgrade it."
        )


def _pack(body: object) -> bytes:
    return _encode((FORMAT, body))


def _named(events: Sequence[Event]) -> list[tuple[str, Event]]:
    """Every stroke comes here, and in Python 3.11 a comprehension would cost it one more call."""
    named = []
    for event in events:
        named.append((_STORED_AS[type(event)], event))
    return named


def _events(body: Any) -> tuple[Event, ...]:
    return tuple(msgspec.convert(fields, _EVENTS[name], strict=False) for name, fields in body)


def _unpack(data: bytes, charts: Mapping[str, Chart] | None = None) -> Any:
    version, body = msgpack.unpackb(
        data, use_list=False, ext_hook=lambda _, key: (charts or {})[key.decode()]
    )
    require_known(version)
    return body
