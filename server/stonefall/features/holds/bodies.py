"""The JSON bodies of this feature's routes."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from stonefall.race.state.pick import Billing


class OwnReview(BaseModel):
    state: Literal["pending", "counted", "held", "rejected"]
    """`pending` while the round is being settled, which takes a moment."""


@dataclass(frozen=True, slots=True)
class HeldSolve:
    code: str
    round: int
    player: str
    name: str
    kind: str
    """`race`, or the kind of solo game."""
    key: str
    """Of a solo game: the date, or the id of the chart or link."""
    chart: Billing
    time_ms: int
    at: int
    reason: str
