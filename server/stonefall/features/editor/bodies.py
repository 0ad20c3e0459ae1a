"""The JSON bodies of this feature's routes."""

from pydantic import Field

from stonefall.features.editor.chart_bodies import (
    ChartToExport,
    ChartToOpen,
    Easel,
    EaselWanted,
    ExportedChart,
    OpenedChart,
)
from stonefall.features.editor.finish_bodies import FinishChart, Suggestion
from stonefall.features.editor.shape_bodies import ChartToReshape, ReshapedChart
from stonefall.setter.feedback.report import Feedback
from stonefall.web.bodies import Message

__all__ = [
    "ChartToExport",
    "ChartToOpen",
    "ChartToReshape",
    "Easel",
    "EaselWanted",
    "ExportedChart",
    "Feedback",
    "FinishChart",
    "OpenedChart",
    "ReshapedChart",
    "Suggestion",
]


class CheckChart(Message):
    text: str
    """A link or a chart file."""
    brief: bool = False
    """Leaves out the needless clues, the path and par, which take longest."""
    draft: str | None = Field(None, max_length=64)
    """Any name for what is being edited. The same caller's next check of that draft cancels this one."""
    as_hint: bool | None = None
    """If false, a chart that is at stake for you is refused with `at-stake`, and costs you nothing."""
