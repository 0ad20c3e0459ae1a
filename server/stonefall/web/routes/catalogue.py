"""The genres and built-in charts on offer. Of such a chart it gives the title, and nothing of the puzzle."""

from functools import cache

from aiohttp import web

from stonefall.genres import GENRES, MAIN_GENRE, genre_named
from stonefall.puzzle.genre import Figure, Genre
from stonefall.puzzle.marks import UNDECIDED, with_changes
from stonefall.setter.collection import collection
from stonefall.web.json_io import json_answer
from stonefall.web.wire.bodies import Catalogue, ChartListing, GenreInfo, Lesson, Picture

routes = web.RouteTableDef()


@routes.get("/api/catalogue")
async def catalogue(_: web.Request) -> web.Response:
    return json_answer(_catalogue())


@routes.get("/api/lesson")
async def lesson(request: web.Request) -> web.Response:
    return json_answer(_lesson(request.query.get("genre") or MAIN_GENRE.id))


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
    chart = genre.primer.lesson
    marks = (UNDECIDED,) * len(genre.draw(chart).slots)
    steps = tuple(genre.steps(chart, marks))
    for step in steps:
        marks = with_changes(marks, step.changes)
    return Lesson(
        name=genre.name,
        rules=genre.rules,
        example=_picture(genre.primer.example),
        figures=tuple(map(_picture, genre.primer.figures)),
        solved=_picture(Figure("", chart, marks, dropped=True)),
        steps=steps,
    )


def _picture(figure: Figure) -> Picture:
    genre = genre_named(figure.chart.genre)
    faults = genre.check(figure.chart, figure.marks)
    return Picture(
        caption=figure.caption,
        drawing=genre.draw(figure.chart),
        marks=figure.marks,
        blamed=faults[0].cells if faults else (),
        landing=genre.inspect(figure.chart, figure.marks) if genre.inspect else None,
        dropped=figure.dropped,
    )
