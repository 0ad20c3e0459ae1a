"""Messages as MessagePack frames."""

from contextlib import suppress
from typing import Any

import msgpack
import msgspec
from msgspec.structs import force_setattr
from pydantic import TypeAdapter, ValidationError

from stonefall.puzzle.marks import Changes
from stonefall.race import commands as cmd
from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room
from stonefall.web.socket.frames import binary_frame
from stonefall.web.socket.incoming import ClientMessage, Stroke, StrokeCommand
from stonefall.web.socket.outgoing import Outgoing
from stonefall.web.validation import MAX_VALUES, malformed, require_few_values

PROTOCOL = 1
SMALL_FRAME_BYTES = 128

_INCOMING: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_PARTS = msgspec.msgpack.Decoder(dict[str, msgspec.Raw])
_decode_stroke = msgspec.msgpack.Decoder(StrokeCommand).decode
_encode = msgspec.msgpack.Encoder().encode
_CHANGES = msgspec.msgpack.Decoder(Changes)


def encode(message: Outgoing) -> bytes:
    """A whole WebSocket frame. msgspec writes a dataclass as a map, several times faster than pydantic."""
    return binary_frame(_encode(message))


def stroke_in(frame: bytes, player: str) -> cmd.Stroke | None:
    """The command, if the frame is a well-formed stroke. Any other frame is for `decode`."""
    try:
        stroke = _decode_stroke(frame)
    except (msgspec.DecodeError, UnicodeError):
        return None
    force_setattr(stroke, "player", player)
    return stroke


def decode(frame: bytes | str, room: Room | None = None) -> ClientMessage:
    """With `room`, a stroke with more changes than there are slots is cut to one too many."""
    if isinstance(frame, str):
        raise Refusal("bad-message", "Send MessagePack in binary frames, not text.")
    try:
        if len(frame) > SMALL_FRAME_BYTES:
            return _decode_large(frame, room)
        return _INCOMING.validate_python(msgpack.unpackb(frame, use_list=False))
    except ValidationError as error:
        raise malformed(error) from None
    except (ValueError, TypeError, OverflowError, RecursionError, msgpack.UnpackException):
        raise Refusal("bad-message", "A frame must hold exactly one MessagePack map.") from None


def _decode_large(frame: bytes, room: Room | None) -> ClientMessage:
    """Builds nothing by the thousand but the changes of a stroke that is otherwise in order."""
    parts = _PARTS.decode(frame)
    require_few_values(len(parts))
    changes = parts.pop("changes", None)
    fields = _unpack_few(msgspec.msgpack.encode(parts))
    if changes is None:
        return _INCOMING.validate_python(fields)
    message = _INCOMING.validate_python(fields | {"changes": ()})
    assert isinstance(message, Stroke)
    try:
        if room and room.race and room.round == message.round:
            changes = _first_items(changes, len(room.race.drawing.slots) + 1)
        return message.model_copy(update={"changes": _CHANGES.decode(changes)})
    except msgspec.ValidationError as error:
        raise Refusal("bad-message", f"stroke.changes: {error}") from None


def _first_items(packed: msgspec.Raw, most: int) -> msgspec.Raw:
    """Cuts an array without building its items. Anything else is left for the decoder to refuse."""
    whole, items = bytes(packed), msgpack.Unpacker(read_size=len(packed))
    items.feed(whole)
    with suppress(ValueError):
        if items.read_array_header() > most:
            first = items.tell()
            for _ in range(most):
                items.skip()
            return msgspec.Raw(msgpack.Packer().pack_array_header(most) + whole[first : items.tell()])
    return packed


def _unpack_few(packed: bytes) -> dict[str, object]:
    values = 0

    def counted(container: Any) -> Any:
        nonlocal values
        values += len(container) or 1
        require_few_values(values)
        return container

    try:
        fields: dict[str, object] = msgpack.unpackb(
            packed, object_hook=counted, list_hook=counted, max_array_len=MAX_VALUES, max_map_len=MAX_VALUES
        )
    except ValueError as error:
        raise Refusal("bad-message", f"message: Not usable MessagePack: {error}"[:300]) from None
    return fields
