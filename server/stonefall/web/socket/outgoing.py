"""Messages to a client: those of a room, and the answers that concern only one connection."""

from typing import Annotated, Literal

from pydantic import Field
from pydantic.dataclasses import dataclass

from stonefall.puzzle.marks import Marks
from stonefall.puzzle.steps import Step
from stonefall.race.views.messages import RoomMessage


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


@dataclass(frozen=True, slots=True)
class Hint:
    step: Step
    marks: Marks
    """The board that it was worked out from, which may have changed since."""
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class NextStep:
    round: int
    racer: str
    step: Step
    marks: Marks
    """The racer's board as the viewer had it when they asked."""
    type: Literal["next_step"] = "next_step"


Outgoing = Welcome | Pong | Hint | NextStep | RoomMessage
ServerMessage = Annotated[Outgoing, Field(discriminator="type")]
