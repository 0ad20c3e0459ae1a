"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel

from stonefall.features.ranking.bodies import LeftOut


class RatingPoint(BaseModel):
    at: int
    rating: int
    """After the race that began then."""


class RatingHistory(BaseModel):
    before: int
    """The rating before the first of the points."""
    points: tuple[RatingPoint, ...]


class PacePoint(BaseModel):
    at: int
    speed: float
    """The chart's par divided by the time, so 2 is twice as fast as par."""


class PaceHistory(BaseModel):
    points: tuple[PacePoint, ...]
    complete: bool
    """If not, asking again measures more solves."""


class KindOfChart(BaseModel):
    genre: str
    size: str
    difficulty: str | None


class HeadToHead(BaseModel):
    player: str
    name: str
    won: int
    lost: int
    drawn: int
    last_chart: KindOfChart
    """Of their latest race, for a rematch."""


class Friends(BaseModel):
    friends: tuple[HeadToHead, ...]
    """The most raced first."""
    left_out: LeftOut
