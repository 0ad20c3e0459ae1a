"""The JSON bodies of this feature's routes."""

import datetime

from pydantic import BaseModel

from stonefall.features.ranking.bodies import LeftOut


class LeagueRow(BaseModel):
    rank: int
    player: str
    name: str
    days: int
    time_ms: int
    """Of those days together."""


class LeagueWeek(BaseModel):
    monday: datetime.date
    winners: tuple[LeagueRow, ...]
    left_out: LeftOut


class League(BaseModel):
    track: str
    monday: datetime.date
    today: datetime.date
    players: int
    top: tuple[LeagueRow, ...]
    you: LeagueRow | None
    left_out: LeftOut
    earlier: tuple[LeagueWeek, ...]
    """The weeks before this one, the latest first. Ask for the last of them to get more."""


class RatingRow(BaseModel):
    rank: int
    player: str
    name: str
    rating: int
    races: int


class RatingTable(BaseModel):
    players: int
    top: tuple[RatingRow, ...]
    you: RatingRow | None
    left_out: LeftOut
    races_until_listed: int | None
    """The caller's, if they sent a token. Only races against an experienced opponent count."""


class OwnRating(BaseModel):
    is_pending: bool
    """The round is still being examined or recorded, so `change` may be yet to come."""
    change: int | None
    """Null if the round has not moved the rating. A later verdict on one of its solves can change it."""
    rating: int
    """As it is now."""
