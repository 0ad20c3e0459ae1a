"""Each genre's rules, worked solve and techniques as pictures. Slow: a server makes them in workers."""

import gzip
from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel

from stonefall.genres import genre_named
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import LINE, UNDECIDED, Marks, with_changes
from stonefall.puzzle.primer import primer_of
from stonefall.puzzle.steps import Step

Maker = Callable[[str], BaseModel]
"""Is given a genre's id."""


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


class Position(BaseModel):
    drawing: Drawing
    marks: Marks
    step: Step
    """The one to take from these marks."""


class TechniqueInfo(BaseModel):
    name: str
    grade: str
    lesson: str
    position: Position | None


class Techniques(BaseModel):
    techniques: tuple[TechniqueInfo, ...]


class Encoded(NamedTuple):
    plain: bytes
    gzipped: bytes


def encoded(make: Maker, genre_id: str) -> Encoded:
    made = make(genre_id)
    plain = made.model_dump_json().encode()
    return Encoded(plain, gzip.compress(plain))


def lesson_for(genre_id: str) -> Lesson:
    genre = genre_named(genre_id)
    primer = primer_of(genre)
    blank = genre.draw(primer.lesson).given
    steps = tuple(genre.steps(primer.lesson, blank))
    marks = with_changes(blank, tuple(change for step in steps for change in step.changes))
    return Lesson(
        name=genre.name,
        rules=(*genre.rules, *genre.on_screen),
        credit=genre.credit,
        example=picture_of(primer.example),
        figures=tuple(map(picture_of, primer.figures)),
        solved=picture_of(Figure("", primer.lesson, marks, dropped=True)),
        steps=steps,
    )


def techniques_of(genre_id: str) -> Techniques:
    genre = genre_named(genre_id)
    positions = primer_of(genre).positions
    listed = (
        TechniqueInfo(name=t.name, grade=t.grade, lesson=t.lesson, position=_position(positions.get(t.name)))
        for t in genre.techniques
    )
    return Techniques(techniques=tuple(listed))


def example_of(genre_id: str) -> Picture:
    return picture_of(primer_of(genre_named(genre_id)).example)


def picture_of(figure: Figure) -> Picture:
    genre = genre_named(figure.chart.genre)
    faults = genre.check(figure.chart, figure.marks)
    drawing = genre.draw(figure.chart)
    cells = len(drawing.cells)
    # An answer crosses every link that has no line, which would only clutter a picture.
    lines = tuple(LINE if mark == LINE else UNDECIDED for mark in figure.marks[cells:])
    return Picture(
        caption=figure.caption,
        drawing=drawing,
        marks=figure.marks[:cells] + lines,
        blamed=faults[0].cells if faults else (),
        landing=genre.inspect(figure.chart, figure.marks) if genre.inspect else None,
        dropped=figure.dropped,
        focus=figure.focus,
    )


def _position(figure: Figure | None) -> Position | None:
    if figure is None or figure.step is None:
        return None
    drawing = genre_named(figure.chart.genre).draw(figure.chart)
    return Position(drawing=drawing, marks=figure.marks, step=figure.step)
