"""The JSON bodies of "Finish it for me"."""

from typing import Literal

from pydantic import BaseModel, Field

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.tiling import Pair
from stonefall.web.bodies import Message


class FinishChart(Message):
    text: str
    """A link or a chart file. In a Sto-stone file, a room may still have several numbers."""
    grade: Literal["easy", "medium", "hard"]
    seed: int = Field(0, ge=0, lt=2**53)
    """The same one makes the same tries. How many there is time for depends on the machine."""
    as_hint: bool | None = None
    """False refuses a chart that is at stake for the caller. Otherwise that counts as a hint."""


class Suggestion(BaseModel):
    grade: str | None = None
    """Of the finished chart, which has one answer. It may not be the asked one. Null if none was found."""
    clues: tuple[Clue, ...] = ()
    """To add, as are `walls`. Both are empty if the chart is best left as it is."""
    walls: tuple[Pair, ...] = ()
    pruned: bool = True
    """False if the time ran out before each addition was seen to be needed."""
    cut_short: bool = False
    """The time ran out, so another seed may do better."""
    made_practice: str | None = None
    """The kind of timed attempt that this has turned into practice, by counting as a hint."""
