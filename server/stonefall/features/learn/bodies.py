"""The JSON bodies of this feature's routes."""

from pydantic import BaseModel

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.steps import Step


class Picture(BaseModel):
    caption: str
    drawing: Drawing
    marks: Marks
    blamed: tuple[int, ...]
    landing: Landing | None
    dropped: bool
    focus: tuple[int, ...]


class Lesson(BaseModel):
    name: str
    rules: tuple[str, ...]
    credit: str
    example: Picture
    figures: tuple[Picture, ...]
    solved: Picture | None
    steps: tuple[Step, ...]
