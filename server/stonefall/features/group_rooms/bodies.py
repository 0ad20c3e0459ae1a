"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel


class Company(BaseModel):
    """Some members of a group, other than you."""

    players: tuple[str, ...]
    names: tuple[str, ...]
    """Of the first few."""


class GroupNow(BaseModel):
    id: str
    title: str
    around: Company
    """Who has the site open."""
    in_room: Company
    """Who is in the standing room."""
    is_racing: bool
    """A race is under way there."""
    you_are_in: bool


class Around(BaseModel):
    groups: tuple[GroupNow, ...]
