"""The JSON bodies of this feature's routes."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from stonefall.race.state.pick import Billing
from stonefall.setter.plausibility import Doubt

REASONS: dict[Doubt | None, str] = {
    "pasted": "Most of the answer came in one stroke that no drag could make.",
    "reading-order": "Most of the answer came in reading order, faster than a hand can mark.",
    "out-of-order": "Most of the answer came faster than a hand can mark, in no order of deduction.",
    "too-fast": "It took less than a twenty-fifth of a practised solver's time.",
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
