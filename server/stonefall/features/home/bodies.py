"""The JSON bodies of this feature's routes."""

from collections.abc import Mapping

from pydantic import BaseModel


class HomeGroup(BaseModel):
    id: str
    title: str
    week_chart_awaits: bool
    """You have yet to race this week's chart, or to finish it."""
    meeting_at: int | None
    """The start of the meeting that is under way, or else of the next."""


class LastRoom(BaseModel):
    code: str
    at: int
    rivals: tuple[str, ...]
    """The names of the first few."""
    more_rivals: int


class Home(BaseModel):
    now: int
    groups: tuple[HomeGroup, ...]
    invitations: Mapping[str, str]
    """Each group's title, by its id."""
    last_room: LastRoom | None
    """Of your latest race with others, if you can go back there for another. A group's room is left out."""
