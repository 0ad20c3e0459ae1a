"""The genres and built-in charts on offer. Of a chart it gives the title, and nothing of the puzzle."""

from functools import cache

from stonefall.genres import GENRES
from stonefall.puzzle.genre import Genre
from stonefall.setter.collection import collection
from stonefall.web.wire.bodies import Catalogue, ChartListing, Example, GenreInfo


@cache
def catalogue_body() -> Catalogue:
    charts = (
        ChartListing(
            id=key, title=chart.title, genre=chart.genre, size=chart.size, difficulty=chart.difficulty
        )
        for key, chart in collection().items()
    )
    return Catalogue(genres=tuple(map(_describe, GENRES.values())), charts=tuple(charts))


def _describe(genre: Genre) -> GenreInfo:
    chart, marks = genre.example
    landing = genre.inspect(chart, marks) if genre.inspect else None
    return GenreInfo(
        id=genre.id,
        name=genre.name,
        sizes=genre.sizes,
        rules=genre.rules,
        faults=genre.faults,
        example=Example(drawing=genre.draw(chart), marks=marks, landing=landing),
    )
