"""What follows from a board's marks. It is not stored, since on a large chart it is many times their size."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.faults import Fault
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import Marks
from stonefall.race.state.feed import Tally

# Enough that telling a racer does not repeat the work of deciding.
_REMEMBERED = 32


@lru_cache(maxsize=_REMEMBERED)
def faults_of(chart: Chart, marks: Marks) -> tuple[Fault, ...]:
    return genre_named(chart.genre).check(chart, marks)


@lru_cache(maxsize=_REMEMBERED)
def landing_of(chart: Chart, marks: Marks) -> Landing:
    inspect = genre_named(chart.genre).inspect
    assert inspect is not None
    return inspect(chart, marks)


@dataclass(frozen=True)
class DroppedBoard:
    """Its landing is worked out only if somebody looks, so reading a log of many drops is cheap."""

    chart: Chart
    marks: Marks
    known_tally: Tally | None = field(default=None, compare=False)

    @cached_property
    def landing(self) -> Landing:
        return landing_of(self.chart, self.marks)

    @cached_property
    def tally(self) -> Tally:
        return self.known_tally or Tally.of(self.landing)
