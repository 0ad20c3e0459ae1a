"""Messages as MessagePack frames."""

import struct

import msgpack
import msgspec
from pydantic import TypeAdapter, ValidationError

from stonefall.race.refusal import Refusal
from stonefall.web.socket.incoming import ClientMessage
from stonefall.web.socket.outgoing import Outgoing

PROTOCOL = 1

_INCOMING: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


def encode(message: Outgoing) -> bytes:
    """A whole WebSocket frame. msgspec writes a dataclass as a map, several times faster than pydantic."""
    payload = msgspec.msgpack.encode(message)
    return _binary_header(len(payload)) + payload


def _binary_header(length: int) -> bytes:
    if length < 126:
        return bytes((0x82, length))
    return (
        struct.pack("!BBH", 0x82, 126, length) if length < 2**16 else struct.pack("!BBQ", 0x82, 127, length)
    )


def decode(frame: bytes) -> ClientMessage:
    try:
        value = msgpack.unpackb(frame, use_list=False)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
        raise Refusal("bad-message", "A frame must hold exactly one MessagePack map.") from None
    try:
        return _INCOMING.validate_python(value)
    except ValidationError as error:
        raise malformed(error) from None


def malformed(error: ValidationError) -> Refusal:
    # Of a union's branches, the one that got furthest is the one that was meant.
    cause = max(error.errors(), key=lambda cause: len(cause["loc"]))
    where = ".".join(map(str, cause["loc"]))
    return Refusal("bad-message", f"{where or 'message'}: {cause['msg']}"[:300])
