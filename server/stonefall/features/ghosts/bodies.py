"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel

from stonefall.features.ghosts.ghost import Footprint
from stonefall.features.players.bodies import Link
from stonefall.race.state.pick import Billing


class GhostMade(Link):
    id: str


class GhostInfo(BaseModel):
    name: str
    chart: Billing
    daily: str | None
    time_ms: int
    trail: tuple[Footprint, ...]
