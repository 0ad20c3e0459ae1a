"""The messages of the topics' socket."""

from typing import Annotated, Literal

import msgspec
from pydantic import Field, TypeAdapter, ValidationError

from stonefall.live.topics.messages import Notice
from stonefall.race.refusal import Refusal
from stonefall.race.views.messages import Refused
from stonefall.web.bodies import Message
from stonefall.web.socket.outgoing import Pong, Welcome
from stonefall.web.validation import malformed

_MAX_FRAME_BYTES = 256
_Topic = Annotated[str, Field(max_length=128)]


class Subscribe(Message):
    type: Literal["subscribe"]
    topic: _Topic
    since: Annotated[int, Field(ge=0, le=2**53)] | None = None
    """The server's time, no later than when the client began its last read."""


class Unsubscribe(Message):
    type: Literal["unsubscribe"]
    topic: _Topic


class TopicPing(Message):
    type: Literal["ping"]
    sent: Annotated[float, Field(allow_inf_nan=False)] = 0


TopicRequest = Annotated[Subscribe | Unsubscribe | TopicPing, Field(discriminator="type")]
TopicMessage = Annotated[Welcome | Pong | Refused | Notice, Field(discriminator="type")]
_REQUESTS = TypeAdapter[TopicRequest](TopicRequest)


def decode(frame: bytes | str) -> TopicRequest:
    if isinstance(frame, str):
        raise Refusal("bad-message", "Send MessagePack in binary frames, not text.")
    if len(frame) > _MAX_FRAME_BYTES:
        raise Refusal("bad-message", f"A frame on this socket can have {_MAX_FRAME_BYTES} bytes.")
    try:
        return _REQUESTS.validate_python(msgspec.msgpack.decode(frame))
    except ValidationError as error:
        raise malformed(error) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("bad-message", "A frame must hold exactly one MessagePack map.") from None
