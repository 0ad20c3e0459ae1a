"""A finished run, reduced to what a rival would have seen of it."""

from dataclasses import dataclass

from stonefall.puzzle.chart import Chart
from stonefall.race.state.feed import Tally
from stonefall.race.state.origin import Solo, WhyPractice
from stonefall.race.state.results import ReviewState


@dataclass(frozen=True, slots=True)
class Footprint:
    """What a rival would have seen at one moment."""

    ms: int
    decided: int
    tally: Tally | None


@dataclass(frozen=True, slots=True)
class Ghost:
    player: str
    chart: Chart
    solo: Solo | None
    """If the run was a daily, a link or a chart of the collection, racing the ghost is an attempt at that."""
    time_ms: int
    trail: tuple[Footprint, ...]


@dataclass(frozen=True, slots=True)
class Challenge:
    """How somebody did against a ghost, the first time."""

    time_ms: int | None
    why_practice: WhyPractice | None
    review_state: ReviewState | None = None
    had_counted: bool = False
    """Before it was rejected."""
