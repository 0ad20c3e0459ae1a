"""How a round ended."""

from dataclasses import dataclass, replace
from typing import Literal

from stonefall.puzzle.chart import Chart
from stonefall.race.state.options import TeamMode
from stonefall.race.state.origin import Club, Managed
from stonefall.race.state.pick import Billing

Status = Literal["solving", "solved", "gave-up", "timed-out"]
Reason = Literal["absent", "left", "removed", "stopped"]
"""Why a racer has no time, where the status alone would mislead. The absent never got the chart.

The stopped were still solving when the race was ended before its time was up.
"""
ReviewState = Literal["pending", "held", "rejected"]
"""Why a solve does not count. It is pending until the server has examined it."""


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    name: str
    place: int
    time_ms: int | None
    status: Status
    reason: Reason | None = None
    rated: bool = False
    bot: bool = False
    team: int | None = None
    head_start_s: int = 0
    review_state: ReviewState | None = None
    """Keeps it out of tables and ratings. It is set only as a round is settled, and not in a room's views."""
    look: int | None = None
    progress: float | None = None
    """How far someone who did not finish had got. It has no bearing on their place."""


@dataclass(frozen=True, slots=True)
class TeamResult:
    team: int
    place: int
    points: int
    """Of 100 a round, rounded."""
    time_ms: int | None = None
    """Of a shared board, in one round."""
    exact_points: str | None = None
    """As a fraction, such as 200/3, if `points` is not exact. Places and totals go by it."""


@dataclass(frozen=True, slots=True)
class Score:
    player: str
    name: str
    place: int
    points: int
    time_ms: int = 0
    """In all, which breaks a tie. A round without a finish costs its time limit."""
    bot: bool = False
    removed: bool = False
    """From the room, by the host. The points stand."""


@dataclass(frozen=True, slots=True)
class Series:
    rounds: int
    played: int
    scores: tuple[Score, ...]
    first_round: int = 1
    time_limits_ms: int = 0
    """Of the rounds so far, which is what someone who has missed them all is charged."""
    teams: tuple[TeamResult, ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    round: int
    chart: Chart | None
    """None once the round is sealed. `chart_id` then names it."""
    starts_at: int
    results: tuple[Result, ...]
    billing: Billing
    rated: bool
    series: Series | None = None
    """Its table after this round."""
    chart_id: str = ""
    shown_at: int = 0
    """When delayed spectators get to its end."""
    teams: TeamMode = "off"
    team_results: tuple[TeamResult, ...] = ()
    managed: Managed | None = None
    club: Club | None = None

    def sealed(self) -> "Outcome":
        return replace(self, chart=None, chart_id=self.chart.content_id()) if self.chart else self

    @property
    def players(self) -> tuple[Result, ...]:
        """The results of those who got the chart."""
        return tuple(result for result in self.results if result.reason != "absent")

    @property
    def people(self) -> tuple[Result, ...]:
        """Those of `players` who are not computers."""
        return tuple(result for result in self.players if not result.bot)
