"""Values as stored bytes: MessagePack, led by the format version."""

from collections.abc import Sequence
from typing import Any, TypeVar, get_args

import msgpack
import msgspec
from pydantic import TypeAdapter

from stonefall.puzzle.chart import Chart
from stonefall.race.events import Event
from stonefall.store.errors import NewerFormat

FORMAT = 2
"""Format 2 adds events and fields to format 1. Each new field's default is what format 1 meant."""
CHART = TypeAdapter(Chart)

_Value = TypeVar("_Value")
_EVENTS: dict[str, TypeAdapter[Event]] = {kind.__name__: TypeAdapter(kind) for kind in get_args(Event)}


def pack_events(events: Sequence[Event]) -> bytes:
    return _pack([(type(event).__name__, event) for event in events])


def unpack_events(data: bytes) -> tuple[Event, ...]:
    return tuple(_EVENTS[name].validate_python(fields) for name, fields in _unpack(data))


def pack_value(adapter: TypeAdapter[_Value], value: _Value) -> bytes:
    return _pack(adapter.dump_python(value))


def unpack_value(adapter: TypeAdapter[_Value], data: bytes) -> _Value:
    return adapter.validate_python(_unpack(data))


def require_known(version: int) -> None:
    if version > FORMAT:
        raise NewerFormat(
            f"The stored data has format {version}, and this Stonefall reads up to {FORMAT}. Upgrade it."
        )


def _pack(body: object) -> bytes:
    return msgspec.msgpack.encode((FORMAT, body))


def _unpack(data: bytes) -> Any:
    version, body = msgpack.unpackb(data, use_list=False)
    require_known(version)
    return body
