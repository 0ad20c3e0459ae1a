"""The JSON bodies of the HTTP API."""

import datetime
from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel, Field, RootModel

from stonefall.features.daily.leaderboard import Leaderboard, Row, WeekRow
from stonefall.features.players.store import Played
from stonefall.features.replays.recorder import Footprint, Replay
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.genre import Landing, Step
from stonefall.puzzle.marks import Marks
from stonefall.race.listing import Listing
from stonefall.race.state.pick import Billing, Caveat
from stonefall.race.state.results import Result
from stonefall.race.state.room import Phase
from stonefall.web.socket.incoming import BuiltInChart, ChartChoice, FreshChart, Message, OptionChanges


class NewRoom(OptionChanges):
    chart: str | ChartChoice | None = None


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
    focus: tuple[int, ...]


class Lesson(BaseModel):
    name: str
    rules: tuple[str, ...]
    credit: str
    example: Picture
    figures: tuple[Picture, ...]
    solved: Picture | None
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


class GhostChart(Message):
    source: Literal["ghost"]
    id: str


class NewSolo(Message):
    chart: FreshChart | BuiltInChart | GhostChart = Field(FreshChart(source="fresh"), discriminator="source")


class ChartProgress(BaseModel):
    seen: bool
    started: bool
    solved: bool
    record_ms: int | None


class CollectionProgress(BaseModel):
    charts: Mapping[str, ChartProgress]


class PublicRooms(BaseModel):
    rooms: tuple[Listing, ...]


class FinishedRound(BaseModel):
    you: str | None
    at: int
    chart: Billing
    results: tuple[Result, ...]
    replay: Replay | None


class Link(BaseModel):
    url: str


class GhostMade(Link):
    id: str


class GhostInfo(BaseModel):
    name: str
    chart: Billing
    daily: str | None
    time_ms: int
    trail: tuple[Footprint, ...]


class Named(Message):
    name: str | None = None


class CalendarDay(BaseModel):
    date: datetime.date
    solved: bool
    time_ms: int | None


class DailySummary(BaseModel):
    track: str
    date: datetime.date
    today: datetime.date
    now: int
    next_at: int
    billing: Billing
    name: str | None
    attempt: str | None
    solved: bool
    streak: int
    calendar: tuple[CalendarDay, ...]
    earlier: datetime.date | None
    later: datetime.date | None


class DailyStandings(RootModel[Leaderboard]):
    pass


class NewGroup(Message):
    title: str


class GroupList(BaseModel):
    groups: Mapping[str, str]


class GroupTable(Link):
    id: str
    title: str
    you: str | None
    date: datetime.date
    day: tuple[Row, ...]
    week: tuple[WeekRow, ...]


class Recovery(Message):
    token: str


class Game(BaseModel):
    played: Played
    rating_change: int | None


class Profile(BaseModel):
    id: str
    name: str | None
    rating: int
    rated_races: int
    streak: int
    longest_streak: int
    games: int
    records: Mapping[str, int]
    history: tuple[Game, ...]
    groups: tuple[str, ...]
    ghosts: tuple[str, ...]
