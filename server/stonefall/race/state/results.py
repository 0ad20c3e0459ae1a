"""How a round ended."""

from dataclasses import dataclass
from typing import Literal

from stonefall.puzzle.chart import Chart
from stonefall.race.state.pick import Billing

Status = Literal["solving", "solved", "gave-up", "timed-out"]
Reason = Literal["absent", "left", "removed"]
"""Why a racer has no time, where the status alone would mislead. The absent never got the chart."""


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    name: str
    place: int
    time_ms: int | None
    status: Status
    reason: Reason | None = None
    rated: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    round: int
    chart: Chart
    starts_at: int
    results: tuple[Result, ...]
    billing: Billing
    rated: bool
    time_limit_ms: int = 0
    series_from: int = 0
    """The first round of its series. 0 for a single race."""
    series_rounds: int = 1
    shown_at: int = 0
    """When delayed spectators get to its end."""

    @property
    def players(self) -> tuple[Result, ...]:
        """The results of those who got the chart."""
        return tuple(result for result in self.results if result.reason != "absent")
