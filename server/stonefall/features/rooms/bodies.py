"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel

from stonefall.features.rooms.listing import Listing
from stonefall.race.state.pick import Billing, Caveat
from stonefall.race.state.results import Result, Series, TeamResult
from stonefall.race.state.room import Phase
from stonefall.web.bodies import ChartChoice, OptionChanges


class NewRoom(OptionChanges):
    chart: str | ChartChoice | None = None


class RoomMade(BaseModel):
    code: str
    url: str
    caveat: Caveat | None = None


class RoundSummary(BaseModel):
    round: int
    results: tuple[Result, ...]
    team_results: tuple[TeamResult, ...] = ()


class RoomSummary(RoundSummary):
    code: str
    phase: Phase
    chart: Billing | None
    rounds: tuple[RoundSummary, ...]
    series: tuple[Series, ...]


class PublicRooms(BaseModel):
    rooms: tuple[Listing, ...]
    yours: str | None
    """The code of a race in which you are still solving, public or not."""
    returning: bool = False
    """You have played or joined something here, so `/api/home` has news for you."""
