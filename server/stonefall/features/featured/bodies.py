"""The JSON bodies of this feature's routes."""

from typing import Literal

from pydantic import BaseModel

from stonefall.race.record.replay import Replay
from stonefall.race.state.pick import Billing


class FeaturedRace(BaseModel):
    id: str
    """Name it in `?seen=` to get another."""
    kind: Literal["live", "played-back", "computers"]
    chart: Billing
    code: str | None = None
    """Of a live race's room, whose socket has the race."""
    round: int | None = None
    """Of a live race."""
    ago_ms: int | None = None
    """Since the start of a race that is played back."""
    replay: Replay | None = None
    """Unless it is live."""
