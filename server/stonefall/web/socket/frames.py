"""WebSocket frames, made here so that one encoding serves a whole audience."""

import struct

_BINARY, _PING, _PONG = 0x82, 0x89, 0x8A
_SHORT_HEADS = [bytes((_BINARY, length)) for length in range(126)]


def binary_frame(payload: bytes) -> bytes:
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
