"""How a round ended."""

from dataclasses import dataclass
from typing import Literal

from stonefall.puzzle.chart import Chart
from stonefall.race.state.pick import Billing

Status = Literal["solving", "solved", "gave-up", "timed-out"]


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    name: str
    place: int
    time_ms: int | None
    status: Status


@dataclass(frozen=True, slots=True)
class Outcome:
    round: int
    chart: Chart
    starts_at: int
    results: tuple[Result, ...]
    billing: Billing
    rated: bool
