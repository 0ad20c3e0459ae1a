"""Messages from a client. Nearly all are the room's own commands, in `race/commands.py`.

`configure` has the fields of the body that makes a room, so it is a pydantic model, as bodies are.
"""

import sys
from itertools import takewhile
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import FieldInfo, fields

from stonefall.race.commands import SERVERS_ALONE, ByPlayer
from stonefall.web.bodies import ChartChoice, OptionChanges


class Configure(OptionChanges):
    type: Literal["configure"]
    chart: ChartChoice | None = None


class Ping(ByPlayer, frozen=True, tag="ping"):
    """The socket answers it, and no room hears of it."""

    sent: Annotated[float, Meta(ge=-sys.float_info.max, le=sys.float_info.max)] = 0


class AskNextStep(ByPlayer, frozen=True, tag="next_step"):
    """Of a board that the sender is watching. No room hears of it, and a stage may send it."""

    round: Annotated[int, Meta(ge=0, le=2**31)]
    racer: Annotated[str, Meta(max_length=64)]


def _given_by_a_frame(field: FieldInfo) -> bool:
    return SERVERS_ALONE not in getattr(field.type, "__metadata__", ())


ClientMessage = ByPlayer | Configure
COMMANDS = {
    str(kind.__struct_config__.tag): (kind, tuple(takewhile(_given_by_a_frame, fields(kind)[1:])))
    for kind in ByPlayer.__subclasses__()
    if kind.__struct_config__.tag
}
"""For each type of message but `configure`: its class, and the fields after `player` that a frame gives."""
