"""The JSON bodies of the HTTP API."""

from collections.abc import Mapping

from pydantic import BaseModel

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.genre import Landing
from stonefall.puzzle.marks import Marks
from stonefall.race.state import Billing, Phase, Result, Visibility
from stonefall.web.wire.incoming import ChartChoice, Delay, Message, TimeLimit


class NewRoom(Message):
    chart: str | ChartChoice | None = None
    time_limit_s: TimeLimit | None = None
    visibility: Visibility | None = None
    delay_s: Delay | None = None


class RoomMade(BaseModel):
    code: str
    url: str


class Guest(BaseModel):
    id: str
    token: str


class RoundSummary(BaseModel):
    round: int
    results: tuple[Result, ...]


class RoomSummary(RoundSummary):
    code: str
    phase: Phase
    chart: Billing | None
    rounds: tuple[RoundSummary, ...]


class Example(BaseModel):
    drawing: Drawing
    marks: Marks
    landing: Landing | None


class GenreInfo(BaseModel):
    id: str
    name: str
    sizes: tuple[str, ...]
    rules: tuple[str, ...]
    faults: Mapping[str, str]
    example: Example


class ChartListing(BaseModel):
    id: str
    title: str | None
    genre: str
    size: str
    difficulty: str | None


class Catalogue(BaseModel):
    genres: tuple[GenreInfo, ...]
    charts: tuple[ChartListing, ...]
