"""The JSON bodies of this feature's routes."""

from collections.abc import Mapping

from pydantic import BaseModel, Field

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.faults import Fault
from stonefall.puzzle.landing import Landing
from stonefall.race.state.pick import Billing
from stonefall.web.bodies import Message


class Embedding(BaseModel):
    is_on: bool
    was_shown: bool
    """The chart of the challenge's table is embedded, or once was, so a time there may be from a preview."""
    url: str
    """For a frame."""
    why_not: str | None = None
    """For the maker: why the chart cannot be shown now."""


class SetEmbedding(Message):
    is_on: bool


class EmbeddedChart(BaseModel):
    id: str
    version: str
    """Changes when the chart is corrected."""
    billing: Billing
    drawing: Drawing
    faults: Mapping[str, str]


class EmbeddedBoard(Message):
    version: str = Field(max_length=40)
    marks: tuple[int, ...]


class EmbeddedVerdict(BaseModel):
    solved: bool
    faults: tuple[Fault, ...]
    """As in a race, only a full board has them."""
    landing: Landing | None
