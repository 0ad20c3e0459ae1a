"""The JSON bodies of the route that changes a chart's size or outline."""

from typing import Annotated

from pydantic import BaseModel, Field

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.outline_sizes import MAX_SIZE_LENGTH
from stonefall.puzzle.symmetry import SymmetryId
from stonefall.puzzle.tiling import Pair
from stonefall.setter.formats.chart_file import Coordinate
from stonefall.web.bodies import Message
from stonefall.web.validation import MAX_VALUES

_MOST_CENTRES = 300
MOST_VALUES = MAX_VALUES + 3 * _MOST_CENTRES
_Centres = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Field(max_length=_MOST_CENTRES)]


class ChartToReshape(Message):
    text: str
    """A chart file."""
    to: str | None = Field(None, max_length=MAX_SIZE_LENGTH)
    """Another size."""
    add: _Centres = ()
    """Units, by their centres."""
    remove: _Centres = ()
    symmetry: SymmetryId | None = None
    """Their images under it are added and removed too."""


class ReshapedChart(BaseModel):
    size: str
    walls: tuple[Pair, ...]
    clues: tuple[Clue, ...]
