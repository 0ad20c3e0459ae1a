"""A finished run, reduced to what a rival would have seen of it."""

from dataclasses import dataclass, replace

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.progress import CellNeeds
from stonefall.puzzle.yardstick import NEARLY
from stonefall.race.state.feed import Tally
from stonefall.race.state.origin import Solo, WhyPractice
from stonefall.race.state.results import ReviewState


@dataclass(frozen=True, slots=True)
class Footprint:
    """What a rival would have seen at one moment."""

    ms: int
    decided: int
    tally: Tally | None
    progress: float = 0.0
    fails: bool = False
    """It fills the board wrongly, in a genre that has no drop."""


@dataclass(frozen=True, slots=True)
class Ghost:
    player: str
    chart: Chart
    solo: Solo | None
    """If the run was a daily, a link or a chart of the collection, racing the ghost is an attempt at that."""
    time_ms: int
    trail: tuple[Footprint, ...]
    made_at: int = 0
    """Formats 1 and 2 did not keep it."""

    def trail_with_progress(self) -> tuple[Footprint, ...]:
        """Formats 1 and 2 kept only counts of decided cells, so there the share of those stands in."""
        if not self.trail or self.trail[-1].progress:
            return self.trail
        drawing = genre_named(self.chart.genre).draw(self.chart)
        given = CellNeeds.of(drawing).count_decided(drawing.given)
        each = NEARLY / max(1, len(drawing.cells) - given)
        return tuple(
            replace(step, progress=round(each * (step.decided - given), 2) if step.ms < self.time_ms else 1.0)
            for step in self.trail
        )


@dataclass(frozen=True, slots=True)
class Taken:
    """How somebody did at a challenge, the first time."""

    time_ms: int | None
    why_practice: WhyPractice | None
    review_state: ReviewState | None = None
    had_counted: bool = False
    """Before it was rejected."""
    code: str | None = None
    """The room of the run. Formats 1 and 2 did not keep it."""

    @property
    def is_timed(self) -> bool:
        return self.time_ms is not None and not self.why_practice
