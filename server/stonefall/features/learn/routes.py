"""The genres and built-in charts on offer. Of such a chart it gives the title, and nothing of the puzzle."""

from functools import cache

from aiohttp import web

from stonefall.genres import GENRES, MAIN_GENRE, genre_named
from stonefall.puzzle.genre import Figure, Genre, Step
from stonefall.puzzle.marks import LINE, UNDECIDED, with_changes
from stonefall.setter.collection import collection
from stonefall.setter.formats.svg import write_svg
from stonefall.web.json_io import json_answer
from stonefall.web.wire.bodies import Catalogue, ChartListing, GenreInfo, Lesson, Picture

routes = web.RouteTableDef()


@routes.get("/api/catalogue")
async def catalogue(request: web.Request) -> web.Response:
    response = json_answer(_catalogue())
    # Every page needs it. Pages name their release, so that a new client gets no old copy.
    if "release" in request.query:
        response.headers["Cache-Control"] = "max-age=600"
    return response


@routes.get("/api/lesson")
async def lesson(request: web.Request) -> web.Response:
    return json_answer(_lesson(request.query.get("genre") or MAIN_GENRE.id))


@routes.get("/genres/{genre}.svg")
async def thumbnail(request: web.Request) -> web.Response:
    picture, headers = _thumbnail(request.match_info["genre"]), {"Cache-Control": "max-age=86400"}
    response = web.Response(text=picture, content_type="image/svg+xml", headers=headers)
    response.enable_compression()
    return response


@routes.get("/showcase.json")
async def showcase(_: web.Request) -> web.Response:
    """The home page's example, without the rest of its lesson."""
    return json_answer(_lesson(MAIN_GENRE.id).example)


@cache
def _catalogue() -> Catalogue:
    charts = (
        ChartListing(
            id=key, title=c.title, genre=c.genre, size=c.size, difficulty=c.difficulty, teaches=c.teaches
        )
        for key, c in collection().items()
    )
    return Catalogue(genres=tuple(map(_describe, GENRES.values())), charts=tuple(charts))


def _describe(genre: Genre) -> GenreInfo:
    return GenreInfo(
        id=genre.id,
        name=genre.name,
        sizes=genre.sizes,
        default_size=genre.default_size,
        difficulties={size: genre.difficulties(size) for size in genre.sizes},
        faults=genre.faults,
    )


@cache
def _lesson(genre_id: str) -> Lesson:
    genre = genre_named(genre_id)
    primer = genre.primer()
    steps: tuple[Step, ...] = ()
    solved = None
    if primer.lesson and genre.steps:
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
def _thumbnail(genre_id: str) -> str:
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
