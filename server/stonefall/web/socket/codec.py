"""Messages as MessagePack frames."""

import msgpack
import msgspec
from pydantic import TypeAdapter, ValidationError

from stonefall.race.refusal import Refusal
from stonefall.web.socket.frames import binary_frame
from stonefall.web.socket.incoming import ClientMessage
from stonefall.web.socket.outgoing import Outgoing

PROTOCOL = 1

_INCOMING: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


def encode(message: Outgoing) -> bytes:
    """A whole WebSocket frame. msgspec writes a dataclass as a map, several times faster than pydantic."""
    return binary_frame(msgspec.msgpack.encode(message))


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
