"""The JSON bodies of this feature's routes."""

from typing import Annotated

from pydantic import BaseModel

from stonefall.features.players.bodies import Link
from stonefall.features.ranking.leaderboard import Leaderboard
from stonefall.race.state.origin import Solo
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import ReviewState
from stonefall.web.bodies import OR_TEXT, Credits, Message, OwnChart


class NewLink(Message):
    chart: Annotated[OwnChart, OR_TEXT]


class LinkCredits(Credits):
    """Whichever is left out or blank is taken away."""


class LinkMade(Link):
    id: str


class LinkListing(BaseModel):
    id: str
    chart: Billing
    made_at: int
    solvers: int


class LinkList(BaseModel):
    links: tuple[LinkListing, ...]
    """The latest first."""


class LinkInfo(LinkMade):
    chart: Billing
    yours: bool
    """You made the link."""
    attempt: Solo
    """What starting would be for you."""
    resumes: bool
    """You have begun that attempt, and it has not ended."""
    solved: bool
    review_state: ReviewState | None = None
    """Why your timed solve is not in the table."""
    stake: str | None
    """The kind of another timed attempt of yours, which starting would turn into practice."""
    table: Leaderboard
