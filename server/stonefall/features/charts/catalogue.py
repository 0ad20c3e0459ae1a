"""The genres and built-in charts on offer. Of such a chart it gives the title, and nothing of the puzzle."""

from functools import cache

from stonefall.features.charts.bodies import Catalogue, ChartListing, GenreInfo
from stonefall.genres import GENRES
from stonefall.puzzle.genre import Genre
from stonefall.race.refusal import Refusal
from stonefall.setter.collection import collection
from stonefall.setter.mosaic import mosaic


@cache
def catalogue() -> Catalogue:
    charts = (
        ChartListing(
            id=key, title=c.title, genre=c.genre, size=c.size, difficulty=c.difficulty, teaches=c.teaches
        )
        for key, c in collection().items()
    )
    return Catalogue(genres=tuple(map(_describe, GENRES.values())), charts=tuple(charts))


@cache
def mosaic_of(name: str) -> str:
    """Of a genre or a built-in chart. It follows from the listing alone."""
    if genre := GENRES.get(name):
        return mosaic(genre, genre.first_size, name)
    for listed in catalogue().charts:
        if listed.id == name:
            return mosaic(GENRES[listed.genre], listed.size, name)
    raise Refusal("not-found", "No genre or built-in chart has that name.")


def _describe(genre: Genre) -> GenreInfo:
    return GenreInfo(
        id=genre.id,
        name=genre.name,
        sizes=genre.sizes,
        first_size=genre.first_size,
        difficulties={size: genre.difficulties(size) for size in genre.sizes},
        faults=genre.faults,
    )
