"""The JSON bodies of this feature's routes."""

from typing import Literal

from pydantic import BaseModel

from stonefall.puzzle.drawing import Drawing
from stonefall.race.record.heat import Heat
from stonefall.race.record.review import Review
from stonefall.race.state.results import Result


class OtherRun(BaseModel):
    code: str
    round: int
    player: str
    best: bool
    """It won the race, or has the fastest time in the chart's table."""


class Analysis(BaseModel):
    result: Result
    review: Review
    beside: OtherRun | None
    """The run to compare it with, which you may also see."""


class HeatMap(BaseModel):
    heat: Heat


class ChartHeat(HeatMap):
    """Of the attempts at a published chart."""

    drawing: Drawing


class Pace(BaseModel):
    """Whether a time was good."""

    verdict: Literal["fast", "typical", "slow"] | None = None
    """Null for practice, and where there is nothing to compare with."""
    others: int = 0
    """The other solvers whom it is compared with. With too few, this is 0 and there is a par."""
    slower: int = 0
    median_ms: int | None = None
    par_ms: int | None = None
    shared: bool = False
    """It was solved with teammates on one board, and so is not judged."""
    waited_ms: int = 0
    """For others' head starts. The time is judged without it."""
