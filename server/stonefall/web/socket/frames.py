"""WebSocket frames, made here so that one encoding serves a whole audience."""

import struct

import msgspec

from stonefall.live.topics.messages import Notice
from stonefall.web.socket.outgoing import Outgoing

_BINARY, _PING, _PONG = 0x82, 0x89, 0x8A
_SHORT_HEADS = [bytes((_BINARY, length)) for length in range(126)]
_encode = msgspec.msgpack.Encoder().encode


def encode(message: Outgoing | Notice) -> bytes:
    """A whole frame. msgspec writes a dataclass as a map, several times faster than pydantic."""
    payload = _encode(message)
    length = len(payload)
    return _SHORT_HEADS[length] + payload if length < 126 else _frame(_BINARY, payload)


def ping_frame() -> bytes:
    return _frame(_PING, b"")


def pong_frame(payload: bytes) -> bytes:
    return _frame(_PONG, payload)


def _frame(kind: int, payload: bytes) -> bytes:
    length = len(payload)
    if length < 126:
        return bytes((kind, length)) + payload
    if length < 2**16:
        return struct.pack("!BBH", kind, 126, length) + payload
    return struct.pack("!BBQ", kind, 127, length) + payload
