"""A client's MessagePack frame in, its message out."""

from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Annotated, Any

import msgpack
import msgspec
import pydantic
from msgspec.structs import astuple

from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room
from stonefall.web.socket.incoming import COMMANDS, ClientMessage, Configure
from stonefall.web.validation import MAX_VALUES, malformed, require_few_values

PROTOCOL = 1
SMALL_FRAME_BYTES = 128

_Plain = bool | int | float | str | None
_FEW = msgspec.Meta(max_length=MAX_VALUES)
_Shallow = _Plain | Annotated[list[_Plain], _FEW] | Annotated[dict[str, _Plain], _FEW]
"""Little enough to be built before pydantic has looked at it."""
_CONFIGURE_FIELDS = [name for name in Configure.model_fields if name != "type"]


def _configure(_player: str, *values: object) -> Configure:
    return Configure.model_validate(dict(zip(_CONFIGURE_FIELDS, values, strict=True), type="configure"))


def _frame(tag: str, fields: list[Any]) -> type[msgspec.Struct]:
    """What a frame of this type may hold. It has no place for its sender, or for what is the server's."""
    return msgspec.defstruct(tag, fields, tag=tag, forbid_unknown_fields=True, gc=False)


_MAKERS: dict[type, Callable[..., ClientMessage]] = {
    _frame(tag, [(field.encode_name, field.type, field.default) for field in fields]): kind
    for tag, (kind, fields) in COMMANDS.items()
}
_MAKERS[_frame("configure", [(name, _Shallow, None) for name in _CONFIGURE_FIELDS])] = _configure
_decode: Callable[[bytes], msgspec.Struct] = msgspec.msgpack.Decoder(reduce(or_, _MAKERS)).decode
_split = msgspec.msgpack.Decoder(dict[str, msgspec.Raw]).decode


def decode(frame: bytes | str, player: str, room: Room | None = None) -> ClientMessage:
    """With `room`, a stroke with more changes than there are slots is cut to one too many."""
    if isinstance(frame, str):
        raise Refusal("bad-message", "Send MessagePack in binary frames, not text.")
    try:
        fields = _decode(_shortened(frame, room) if room else frame)
        return _MAKERS[type(fields)](*(player,) + astuple(fields))  # noqa: RUF005 - unpacking makes a list
    except pydantic.ValidationError as error:
        raise malformed(error) from None
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at `$.")
        raise Refusal("bad-message", f"{where.rstrip('`') or 'message'}: {cause}"[:300]) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("bad-message", "A frame must hold exactly one MessagePack map.") from None


def _shortened(frame: bytes, room: Room) -> bytes:
    """Cuts `changes` without building its items. Whatever is malformed is left for the decoder to refuse."""
    parts = _split(frame)
    require_few_values(len(parts))
    with suppress(KeyError, ValueError, msgspec.DecodeError):
        if room.race and msgspec.msgpack.decode(parts["round"], type=int) == room.round:
            most, changes = len(room.race.drawing.slots) + 1, bytes(parts["changes"])
            items = msgpack.Unpacker(read_size=len(changes))
            items.feed(changes)
            if items.read_array_header() > most:
                first = items.tell()
                for _ in range(most):
                    items.skip()
                header = msgpack.Packer().pack_array_header(most)
                return msgspec.msgpack.encode(
                    parts | {"changes": msgspec.Raw(header + changes[first : items.tell()])}
                )
    return frame
