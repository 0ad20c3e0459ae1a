"""The JSON bodies of the route that changes a chart's size or outline."""

from typing import Annotated

from pydantic import BaseModel, Field

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.outline_sizes import MAX_SIZE_LENGTH
from stonefall.puzzle.symmetry import SymmetryId
from stonefall.puzzle.tiling import Pair
from stonefall.setter.formats.chart_file import Coordinate, FileClue
from stonefall.web.bodies import Message

_Size = Annotated[str, Field(max_length=MAX_SIZE_LENGTH)]
_Centres = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Field(max_length=500)]


class ChartToReshape(Message):
    genre: str
    size: _Size
    walls: tuple[Pair, ...] = ()
    clues: tuple[FileClue, ...] = ()
    to: _Size | None = None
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
