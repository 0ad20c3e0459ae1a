"""The JSON bodies of this feature's routes."""

from collections.abc import Mapping

from pydantic import BaseModel

from stonefall.features.players.store import Played
from stonefall.web.socket.incoming import Message


class Guest(BaseModel):
    id: str
    token: str


class Named(Message):
    name: str | None = None


class Link(BaseModel):
    url: str


class Recovery(Message):
    token: str


class Game(BaseModel):
    played: Played
    rating_change: int | None


class Profile(BaseModel):
    id: str
    name: str | None
    rating: int
    rated_races: int
    races_until_listed: int
    """In the table of ratings. Only races against an experienced opponent count."""
    streak: int
    """Days with a timed solve of either daily."""
    streaks: Mapping[str, int]
    """Of each daily alone."""
    longest_streak: int
    games: int
    records: Mapping[str, int]
    history: tuple[Game, ...]
    groups: tuple[str, ...]
    ghosts: tuple[str, ...]
    links: tuple[str, ...]
