"""The JSON bodies of the routes that give the editor its boards, and open and export its charts."""

from typing import Literal

from pydantic import BaseModel

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.tiling import Pair
from stonefall.setter.easel import Easel
from stonefall.web.bodies import Message

__all__ = ["ChartToExport", "ChartToOpen", "Easel", "EaselWanted", "ExportedChart", "OpenedChart"]


class EaselWanted(Message):
    genre: str
    size: str


class ChartToOpen(Message):
    text: str
    """A link or a chart file."""


class OpenedChart(BaseModel):
    genre: str
    size: str
    title: str | None
    author: str | None
    difficulty: str | None
    teaches: str | None
    walls: tuple[Pair, ...]
    clues: tuple[Clue, ...]
    warning: str | None
    """That the chart's author changed the rules."""


class ChartToExport(ChartToOpen):
    form: Literal["file", "svg", "link"] = "file"


class ExportedChart(BaseModel):
    text: str
