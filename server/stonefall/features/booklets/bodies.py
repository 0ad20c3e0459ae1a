"""What is asked of the printer."""

from stonefall.setter.booklet.contents import Paper
from stonefall.web.bodies import Message


class PrintOptions(Message):
    paper: Paper = "a4"
    as_hint: bool = False
    """Print even if that costs a timed attempt."""


class ChartToPrint(PrintOptions):
    text: str
