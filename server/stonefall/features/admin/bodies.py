"""The JSON bodies of the console's routes. Only its own page uses them, so they are no public surface."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stonefall.features.admin.log import LogPage
from stonefall.features.admin.sessions import OperatorSession
from stonefall.features.daily.schedule import Track
from stonefall.features.holds.bodies import HeldSolve
from stonefall.features.moderation.store import Report
from stonefall.features.players.sanctions import Sanction, SanctionKind
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.standings import Row
from stonefall.puzzle.chart import MAX_CREDIT_LENGTH
from stonefall.race.state.pick import Billing
from stonefall.race.state.room import Phase
from stonefall.web.bodies import Message

MOST_HOURS = 24 * 3650


class ConsoleLink(Message):
    token: str


class ConsoleSessions(BaseModel):
    yours: str
    sessions: tuple[OperatorSession, ...]


class ConsoleLog(BaseModel):
    page: LogPage


class HeldSolves(BaseModel):
    count: int
    oldest: tuple[HeldSolve, ...]
    rejected: tuple[HeldSolve, ...]
    """The latest first."""


class SolveVerdict(Message):
    verdict: Literal["accepted", "rejected"]


ReportAction = Literal["dismiss", "remove-name", "delete-line", "delete-comment", "delete-set", "reject"]


@dataclass(frozen=True, slots=True)
class PlayerFile:
    player: str
    name: str | None
    sanctions: tuple[Sanction, ...]


class PlayerFiles(BaseModel):
    people: tuple[PlayerFile, ...]


@dataclass(frozen=True, slots=True)
class OpenReport:
    report: Report
    about: PlayerFile


class OpenReports(BaseModel):
    count: int
    oldest: tuple[OpenReport, ...]


class ReportOutcome(Message):
    action: ReportAction


class NewSanction(Message):
    kind: SanctionKind
    hours: Annotated[int, Field(ge=1, le=MOST_HOURS)] | None = None
    """None is for good."""
    reason: str = ""
    anonymous: bool = False
    """A lock also removes the name."""


class LiftedSanction(Message):
    kind: SanctionKind


class PlannedDay(BaseModel):
    track: Track
    date: date
    billing: Billing
    has_chart: bool
    is_pinned: bool
    can_change: bool
    solvers: int


class PlannedDays(BaseModel):
    today: date
    time_zone: str
    days: tuple[PlannedDay, ...]


class BatchTerms(Message):
    first: date | None = None
    even_if_seen: bool = False


class DailyBatch(BatchTerms):
    text: str
    author: Annotated[str, Field(max_length=MAX_CREDIT_LENGTH)] | None = None
    """For the charts that name none."""
    accept_variant: bool = False


class PinnedChart(BaseModel):
    track: Track
    date: date
    is_new: bool


class PinnedBatch(BaseModel):
    charts: tuple[PinnedChart, ...]
    """Those that have a day, from now or from before."""
    skipped: tuple[str, ...]
    """A sentence for each chart that was not pinned now, which says why."""


class DayResults(BaseModel):
    solvers: int
    rows: tuple[Row, ...]
    left_out: LeftOut


@dataclass(frozen=True, slots=True)
class LiveRoom:
    code: str
    kind: str
    """`public`, `private`, `solo`, or the feature that runs it."""
    phase: Phase
    genre: str
    players: int
    spectators: int


class DayOfPlay(BaseModel):
    date: date
    players: int
    races: int
    solo_games: int


@dataclass(frozen=True, slots=True)
class GenreStock:
    genre: str
    ready: int
    wanted: int


class StorageHealth(BaseModel):
    warnings: tuple[str, ...]
    used_bytes: int
    most_bytes: int | None
    primaries: int
    replicas: int
    processes: int
    has_archive: bool


class ServerOverview(BaseModel):
    rooms: tuple[LiveRoom, ...]
    days: tuple[DayOfPlay, ...]
    stock: tuple[GenreStock, ...]
    storage: StorageHealth
    announcement_warnings: tuple[str, ...]
