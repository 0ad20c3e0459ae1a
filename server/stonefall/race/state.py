"""A room at one moment. Times are milliseconds since the epoch, on Redis's clock.

Room, Race and Seat are copied at every stroke, so they are msgspec Structs, which copy many times faster.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from msgspec import Struct, field

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.genre import Fault, Landing
from stonefall.race.board import Board
from stonefall.setter.tracks import TRACKS, Track

Phase = Literal["lobby", "countdown", "racing", "finished"]
Visibility = Literal["live", "delayed", "after", "open"]
Source = Literal["fresh", "collection", "text"]
Caveat = Literal["several-solutions", "unverified"]
HappeningKind = Literal["drop", "solved", "gave-up"]
Status = Literal["solving", "solved", "gave-up", "timed-out"]


class Sight(IntEnum):
    """How much of other people's boards a viewer gets."""

    COUNTS = 0
    DELAYED = 1
    FULL = 2


@dataclass(frozen=True, slots=True)
class Options:
    time_limit_s: int = 600
    visibility: Visibility = "live"
    delay_s: int = 30
    public: bool = False
    rated: bool = False
    rounds: int = 1
    rotate: bool = False


@dataclass(frozen=True, slots=True)
class Billing:
    """All that may be known of a chart before the start."""

    source: Source
    genre: str
    size: str
    difficulty: str | None
    caveat: Caveat | None = None


class Order(NamedTuple):
    """A kind of fresh chart."""

    genre: str
    size: str
    difficulty: str


@dataclass(frozen=True, slots=True)
class Solo:
    """Marks a room as one player's own."""

    kind: Literal["collection", "endless", "daily", "variety", "ghost"]
    key: str = ""
    """The chart's id, the date, or the ghost's id."""
    practice: bool = False
    """Untimed: the player had seen the chart, or took a hint."""
    ghost: str | None = None

    @property
    def track(self) -> Track | None:
        """Which daily this is an attempt at, if any."""
        return next((track for track in TRACKS if track == self.kind), None)

    @property
    def occasion(self) -> str:
        return f"{self.kind}:{self.key}"


@dataclass(frozen=True, slots=True)
class Pick:
    billing: Billing
    chart: Chart | None = None
    """None leaves the choice to the moment of the start."""


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    racing: bool
    """Wants a seat at the next start."""
    ready: bool
    active_at: int
    seen_at: int
    """When the member joined, or last lost a connection."""


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who is connected through one server process."""

    players: frozenset[str] = frozenset()
    spectators: int = 0
    reported_at: int = 0


@dataclass(frozen=True, slots=True)
class ChatLine:
    id: int
    player: str
    name: str
    text: str
    at: int


@dataclass(frozen=True, slots=True)
class Remark:
    line: ChatLine
    round: int
    sight: Sight
    """What the author could see when writing it."""


class Seat(Struct, frozen=True):
    name: str
    board: Board
    pens: Mapping[str, int] = field(default_factory=dict)
    """The number of the last stroke from each of the racer's tabs, least recent first."""
    moves: int = 0
    active_at: int | None = None
    faults: tuple[Fault, ...] = ()
    drops: int = 0
    landing: Landing | None = None
    solved_at: int | None = None
    gave_up: bool = False

    @property
    def solving(self) -> bool:
        return self.solved_at is None and not self.gave_up


@dataclass(frozen=True, slots=True)
class Tally:
    filled: int
    gaps: int
    overflow: int

    @classmethod
    def of(cls, landing: Landing) -> "Tally":
        return cls(len(landing.filled), len(landing.gaps), len(landing.overflow))


@dataclass(frozen=True, slots=True)
class Happening:
    """A line of the race's feed. It tells only what rivals may know."""

    id: int
    at: int
    player: str
    kind: HappeningKind
    tally: Tally | None = None


class Race(Struct, frozen=True):
    chart: Chart
    drawing: Drawing
    starts_at: int
    deadline: int | None
    seats: Mapping[str, Seat]
    ended_at: int | None = None
    feed: tuple[Happening, ...] = ()

    def past_deadline(self, now: int) -> bool:
        return self.deadline is not None and now >= self.deadline


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    name: str
    place: int
    time_ms: int | None
    status: Status


@dataclass(frozen=True, slots=True)
class Outcome:
    round: int
    chart: Chart
    starts_at: int
    results: tuple[Result, ...]
    billing: Billing
    rated: bool


class Room(Struct, frozen=True):
    code: str
    pick: Pick
    options: Options = Options()
    solo: Solo | None = None
    maker: str | None = None
    """Hosts on joining, even if a friend got in first."""
    host: str | None = None
    members: Mapping[str, Member] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()
    attendance: Mapping[str, Attendance] = field(default_factory=dict)
    chat: tuple[Remark, ...] = ()
    round: int = 1
    series_from: int = 1
    """The first round of the current series."""
    race: Race | None = None
    outcomes: tuple[Outcome, ...] = ()

    def phase(self, now: int) -> Phase:
        if self.race is None:
            return "lobby"
        if self.race.ended_at is not None or self.race.past_deadline(now):
            return "finished"
        return "countdown" if now < self.race.starts_at else "racing"

    def under_way(self, now: int) -> bool:
        return self.phase(now) in ("countdown", "racing")

    def online(self, player: str) -> bool:
        return any(player in attendance.players for attendance in self.attendance.values())

    def seat(self, player: str | None) -> Seat | None:
        return self.race.seats.get(player) if self.race and player else None

    @property
    def spectators(self) -> int:
        return sum(attendance.spectators for attendance in self.attendance.values())

    def is_racer(self, player: str | None) -> bool:
        member = self.members.get(player or "")
        return self.seat(player) is not None or (member is not None and member.racing)


def race_id(code: str, round_number: int) -> str:
    return f"{code}:{round_number}"
