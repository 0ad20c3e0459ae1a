"""The JSON bodies of this feature's routes."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stonefall.puzzle.faults import Fault
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import UNDECIDED, WHITE, Changes
from stonefall.setter.lessons import Lesson, Picture, Techniques

__all__ = ["Guide", "GuidedBoard", "GuidedVerdict", "Lesson", "Picture", "Task", "Techniques"]


class Task(BaseModel):
    """One thing that the first minute asks for."""

    text: str
    tool: Literal["dark", "white", "drop", "fill"]
    changes: Changes = ()
    focus: tuple[int, ...] = ()
    glyphs: tuple[int, ...] = ()
    unaided: bool = False
    """The player has to find its marks, and may try others in `focus`."""


class Guide(BaseModel):
    solved: Picture
    tasks: tuple[Task, ...]
    faults: Mapping[str, str]


class GuidedBoard(BaseModel):
    marks: tuple[Annotated[int, Field(ge=UNDECIDED, le=WHITE)], ...] = Field(min_length=16, max_length=16)


class GuidedVerdict(BaseModel):
    faults: tuple[Fault, ...]
    landing: Landing
