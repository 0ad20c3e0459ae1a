"""The JSON bodies of the HTTP API."""

from collections.abc import Mapping

from pydantic import BaseModel, Field

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.genre import Landing, Step
from stonefall.puzzle.marks import Marks
from stonefall.race.state import Billing, Caveat, Phase, Result, Visibility
from stonefall.web.wire.incoming import BuiltInChart, ChartChoice, Delay, FreshChart, Message, TimeLimit


class NewRoom(Message):
    chart: str | ChartChoice | None = None
    time_limit_s: TimeLimit | None = None
    visibility: Visibility | None = None
    delay_s: Delay | None = None


class RoomMade(BaseModel):
    code: str
    url: str
    caveat: Caveat | None = None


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


class Picture(BaseModel):
    caption: str
    drawing: Drawing
    marks: Marks
    blamed: tuple[int, ...]
    landing: Landing | None
    dropped: bool


class Lesson(BaseModel):
    name: str
    rules: tuple[str, ...]
    example: Picture
    figures: tuple[Picture, ...]
    solved: Picture
    steps: tuple[Step, ...]


class GenreInfo(BaseModel):
    id: str
    name: str
    sizes: tuple[str, ...]
    default_size: str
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


class NewSolo(Message):
    chart: FreshChart | BuiltInChart = Field(FreshChart(source="fresh"), discriminator="source")


class ChartProgress(BaseModel):
    seen: bool
    started: bool
    solved: bool
    record_ms: int | None


class CollectionProgress(BaseModel):
    charts: Mapping[str, ChartProgress]
