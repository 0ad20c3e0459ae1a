"""Messages to a client: a room's notices, and the two that concern only the connection."""

from typing import Annotated, Literal

from pydantic import Field
from pydantic.dataclasses import dataclass

from stonefall.race.notices import Notice


@dataclass(frozen=True, slots=True)
class Welcome:
    protocol: int
    you: str | None
    now: int
    url: str
    max_messages_per_second: int
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True, slots=True)
class Pong:
    sent: float
    now: int
    type: Literal["pong"] = "pong"


Outgoing = Welcome | Pong | Notice
ServerMessage = Annotated[Outgoing, Field(discriminator="type")]
