"""A board with a caption, as the rules and the lessons show it."""

from dataclasses import dataclass

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.steps import Step


@dataclass(frozen=True, slots=True)
class Figure:
    caption: str
    chart: Chart
    marks: Marks
    dropped: bool = False
    focus: tuple[int, ...] = ()
    step: Step | None = None
    """The step that can be taken from these marks."""
