"""The JSON bodies of this feature's routes."""

from typing import Literal

from pydantic import BaseModel

from stonefall.puzzle.marks import Changes
from stonefall.puzzle.steps import Step
from stonefall.race.state.results import Result


class Stall(BaseModel):
    """A stretch in which the board gained no right mark."""

    from_ms: int
    to_ms: int
    strokes: int
    """Those within it: pencil marks, wrong marks, and whatever was taken back."""
    wrong: tuple[int, ...]
    """The slots that were wrong as it began. No step is sought from such a board."""
    step: Step | None = None
    """The simplest that could be taken as it began, if one was found."""
    implied: Changes = ()
    """Easy White marks and crosses on which the step builds, for a racer who tends to leave those out."""


class Mistake(BaseModel):
    at_ms: int
    changes: Changes
    """The stroke's wrong marks."""
    mended_ms: int | None
    """When the last of them went, if ever."""
    cost_ms: int | None
    """The time that led to nothing new, from then until the board had recovered. Null if never mended."""


class Review(BaseModel):
    """Where one racer's time went."""

    end_ms: int
    marked: bool
    """The racer made some stroke."""
    stalls: tuple[Stall, ...]
    """The longest, in the order of time."""
    mistake: Mistake | None
    """The first."""
    mistakes: int | None
    """How many strokes made wrong marks. Null if the chart's answers are too many, or unknown."""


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


class Pace(BaseModel):
    """Whether a time was good."""

    verdict: Literal["fast", "typical", "slow"] | None = None
    """Null for practice, and where there is nothing to compare with."""
    others: int = 0
    """The other solvers whom it is compared with. With too few, this is 0 and there is a par."""
    slower: int = 0
    median_ms: int | None = None
    par_ms: int | None = None
