"""The JSON bodies of this feature's routes."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from stonefall.race.state.pick import Billing
from stonefall.setter.plausibility import Doubt

REASONS: dict[Doubt | None, str] = {
    "pasted": "Much of the answer came in strokes that no tap or drag could make.",
    "reading-order": "Most of the answer came in reading order, and not as a hand would mark it.",
    "out-of-order": "Most of the answer came in no order of deduction, and not as a hand would mark it.",
    "too-fast": "It took less time than a person needs to work this chart out and mark it.",
    None: "The server did not hold it.",
}


class OwnReview(BaseModel):
    state: Literal["pending", "counted", "held", "rejected"]
    """`pending` until the round has ended and the solve has been examined and recorded."""


@dataclass(frozen=True, slots=True)
class HeldSolve:
    code: str
    round: int
    player: str
    name: str
    kind: str
    """`race`, `tournament`, or the kind of solo game."""
    key: str
    """The date, the id of the chart or link, or the tournament's code."""
    chart: Billing
    time_ms: int
    at: int
    reason: str
