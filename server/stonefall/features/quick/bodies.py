"""The JSON bodies of this feature's routes."""

from typing import Literal

from pydantic import BaseModel

from stonefall.features.quick.pairing import Computers


class QueueWish(BaseModel):
    computers: Computers = "soon"
    """When to race computers, if nobody else is waiting."""
    again: bool = False
    """The player comes straight from a quick race."""
    name: str | None = None
    """What a player with no name has typed so far. It becomes their name once they are seated."""


class QueuePlace(BaseModel):
    code: str | None
    """The room, once there is a match."""
    waiting: int
    """Other people in the queue."""
    racing_computers: int
    """Other people, who can be met when their race is over."""
    computers_in_ms: int | None


class QuickRoom(BaseModel):
    state: Literal["gathering", "started", "off", "watching"]
    """`watching` is for someone else's match, before its start.

    With `off` there is no race for you here, and the queue is the place to go.
    """
    waiting: int
    """People in the queue."""
