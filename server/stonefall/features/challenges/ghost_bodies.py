"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel

from stonefall.features.challenges.ghost import Footprint
from stonefall.features.players.bodies import Link
from stonefall.features.ranking.bodies import LeftOut
from stonefall.race.state.origin import Solo, WhyPractice
from stonefall.race.state.pick import Billing


class GhostMade(Link):
    id: str


class Challenger(BaseModel):
    player: str
    name: str
    time_ms: int | None
    why_practice: WhyPractice | None


class SentGhost(BaseModel):
    id: str
    chart: Billing
    title: str | None
    time_ms: int
    challengers: tuple[Challenger, ...]
    """Who has raced it, the fastest first."""
    left_out: LeftOut


class SentGhosts(BaseModel):
    ghosts: tuple[SentGhost, ...]


class GhostInfo(BaseModel):
    name: str
    chart: Billing
    daily: str | None
    time_ms: int
    trail: tuple[Footprint, ...]
    attempt: Solo
    """What racing it would be for you."""
    resumes: bool
    """You have begun that attempt, and its clock is running."""
    sent: SentGhost | None
    """Only for the ghost's own player."""
    yours: Challenger | None = None
    """How you did, if you have raced it."""
