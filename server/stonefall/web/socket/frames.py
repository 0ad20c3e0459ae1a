"""WebSocket frames, made here so that one encoding serves a whole audience."""

import struct

import msgspec

from stonefall.live.topics.messages import Notice
from stonefall.web.socket.outgoing import Outgoing

_BINARY, _PING, _PONG = 0x82, 0x89, 0x8A
_MASKED = 0x80
_CLIENT_HEAD = 6
"""The kind, a short length and the mask."""
_number = int.from_bytes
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


def first_small_payload(data: bytes) -> bytes | None:
    """Unmasked, if a client's bytes begin with the whole of a binary message of under 126 bytes."""
    if len(data) <= _CLIENT_HEAD or data[0] != _BINARY:
        return None
    length = data[1] - _MASKED
    if not 0 < length < 126 or len(data) < _CLIENT_HEAD + length:
        return None
    masked, mask = data[_CLIENT_HEAD : _CLIENT_HEAD + length], (data[2:_CLIENT_HEAD] * 32)[:length]
    return (_number(masked) ^ _number(mask)).to_bytes(length)


def is_empty_pong(data: bytes) -> bool:
    return len(data) == _CLIENT_HEAD and data[0] == _PONG and data[1] == _MASKED


def size_from_client(payload: bytes | str) -> int:
    """The fewest bytes in which a client can send it."""
    length = len(payload)
    return _CLIENT_HEAD + length + (0 if length < 126 else 2 if length < 2**16 else 8)


def _frame(kind: int, payload: bytes) -> bytes:
    length = len(payload)
    if length < 126:
        return bytes((kind, length)) + payload
    if length < 2**16:
        return struct.pack("!BBH", kind, 126, length) + payload
    return struct.pack("!BBQ", kind, 127, length) + payload
