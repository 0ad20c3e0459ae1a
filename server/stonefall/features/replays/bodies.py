"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel

from stonefall.race.record.replay import Replay
from stonefall.race.state.options import TeamMode
from stonefall.race.state.origin import Managed
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Result, Series, TeamResult


class FinishedRound(BaseModel):
    you: str | None
    at: int
    chart: Billing
    results: tuple[Result, ...]
    replay: Replay | None
    title: str | None
    rounds: int
    """How many of the room's rounds have finished."""
    series: Series | None
    """The table of the series that this round is part of, as it stands."""
    can_join: bool
    """The room still exists, and is no solo game."""
    practice: bool = False
    """A solo game that does not count, and gives no ghost."""
    teams: TeamMode = "off"
    team_results: tuple[TeamResult, ...] = ()
    managed: Managed | None = None
    """What ran the room, such as a tournament."""
    embargoed: bool = False
    """It is your own run in a contest that is still open, so it gives no ghost, link or export yet."""
