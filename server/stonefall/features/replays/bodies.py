"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel

from stonefall.features.replays.recorder import Replay
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Result


class FinishedRound(BaseModel):
    you: str | None
    at: int
    chart: Billing
    results: tuple[Result, ...]
    replay: Replay | None
