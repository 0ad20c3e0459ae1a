"""The JSON bodies of this feature's routes."""

from collections.abc import Mapping

from pydantic import BaseModel


class GenreInfo(BaseModel):
    id: str
    name: str
    sizes: tuple[str, ...]
    first_size: str
    """The one to suggest to a newcomer."""
    difficulties: Mapping[str, tuple[str, ...]]
    faults: Mapping[str, str]


class ChartListing(BaseModel):
    id: str
    title: str | None
    genre: str
    size: str
    difficulty: str | None
    teaches: str | None


class Catalogue(BaseModel):
    genres: tuple[GenreInfo, ...]
    charts: tuple[ChartListing, ...]
