"""Each genre's rules as pictures."""

from functools import cache

from stonefall.features.learn.bodies import Lesson, Picture
from stonefall.genres import genre_named
from stonefall.puzzle.marks import LINE, UNDECIDED, with_changes
from stonefall.puzzle.primer import Figure
from stonefall.puzzle.steps import Step
from stonefall.setter.formats.svg import write_svg


@cache
def lesson_for(genre_id: str) -> Lesson:
    genre = genre_named(genre_id)
    primer = genre.primer()
    steps: tuple[Step, ...] = ()
    solved = None
    if primer.lesson:
        blank = genre.draw(primer.lesson).given
        steps = tuple(genre.steps(primer.lesson, blank))
        marks = with_changes(blank, tuple(change for step in steps for change in step.changes))
        solved = _picture(Figure("", primer.lesson, marks, dropped=True))
    return Lesson(
        name=genre.name,
        rules=genre.rules,
        credit=genre.credit,
        example=_picture(primer.example),
        figures=tuple(map(_picture, primer.figures)),
        solved=solved,
        steps=steps,
    )


@cache
def thumbnail_of(genre_id: str) -> str:
    example = genre_named(genre_id).primer().example
    return write_svg(example.chart, example.marks)


def _picture(figure: Figure) -> Picture:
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
