"""A room between races, in the form in which a shortened log begins with it. It is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks
from stonefall.race.state.board import Board
from stonefall.race.state.chat import Remark
from stonefall.race.state.derived import DroppedBoard
from stonefall.race.state.feed import Happening
from stonefall.race.state.members import Attendance, Member
from stonefall.race.state.options import Options, TeamMode
from stonefall.race.state.origin import Club, Managed, Solo
from stonefall.race.state.pick import Pick
from stonefall.race.state.race import Race, Seat
from stonefall.race.state.results import Outcome, Reason, Series
from stonefall.race.state.room import Room


@dataclass(frozen=True, slots=True)
class FinishedSeat:
    """Without the undo history, which nobody can use any more."""

    name: str
    marks: Marks
    dropped_marks: Marks | None = None
    has_chart: bool = True
    knows_rated: bool = False
    pens: Mapping[str, int] = field(default_factory=dict)
    active_at: int | None = None
    drops: int = 0
    solved_at: int | None = None
    gave_up_at: int | None = None
    reason: Reason | None = None
    team: int | None = None
    head_start_s: int = 0
    starts_at: int | None = None
    bot: bool = False
    look: int | None = None
    fails: int = 0


@dataclass(frozen=True, slots=True)
class FinishedRace:
    chart: Chart
    seats: Mapping[str, FinishedSeat]
    starts_at: int
    ended_at: int | None
    deadline: int | None = None
    feed: tuple[Happening, ...] = ()
    teams: TeamMode = "off"
    stretch_from: int | None = None
    paused_at: int | None = None
    paused_ms: int = 0


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The fields of `Room`."""

    code: str
    pick: Pick
    race: FinishedRace | None = None
    options: Options = field(default_factory=Options)
    solo: Solo | None = None
    picks_made: int = 0
    maker: str | None = None
    host: str | None = None
    members: Mapping[str, Member] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()
    erased: Mapping[str, int] = field(default_factory=dict)
    attendance: Mapping[str, Attendance] = field(default_factory=dict)
    chat: tuple[Remark, ...] = ()
    round: int = 1
    series: Series | None = None
    outcomes: tuple[Outcome, ...] = ()
    delayed_round: int = 0
    delayed_until: int = 0
    managed: Managed | None = None
    showing: frozenset[str] = frozenset()
    club: Club | None = None
    coming: tuple[Pick, ...] = ()


def snapshot_of(room: Room) -> Snapshot:
    """Its race, if it has one, has ended."""
    race = None
    if room.race:
        seats = {player: _finished_seat(seat) for player, seat in room.race.seats.items()}
        race = FinishedRace(seats=seats, **_copied(room.race, FinishedRace, "seats"))
    return Snapshot(race=race, **_copied(room, Snapshot, "race"))


def room_of(snapshot: Snapshot) -> Room:
    race, kept = None, snapshot.race
    if kept:
        drawing = genre_named(kept.chart.genre).draw(kept.chart)
        blank = Board.blank(kept.chart, drawing)
        seats = {player: _seat(seat, kept.chart, blank) for player, seat in kept.seats.items()}
        race = Race(drawing=drawing, seats=seats, **_copied(kept, FinishedRace, "seats"))
    return Room(race=race, **_copied(snapshot, Snapshot, "race"))


def _finished_seat(seat: Seat) -> FinishedSeat:
    dropped = seat.dropped.marks if seat.dropped else None
    return FinishedSeat(
        marks=seat.board.marks, dropped_marks=dropped, **_copied(seat, FinishedSeat, "marks", "dropped_marks")
    )


def _seat(kept: FinishedSeat, chart: Chart, blank: Board) -> Seat:
    dropped = DroppedBoard(chart, kept.dropped_marks) if kept.dropped_marks else None
    return Seat(
        board=blank.showing(kept.marks),
        dropped=dropped,
        **_copied(kept, FinishedSeat, "marks", "dropped_marks"),
    )


def _copied(
    source: object, stored: type[Snapshot | FinishedRace | FinishedSeat], *apart: str
) -> dict[str, Any]:
    """The fields that the live and the stored form share."""
    return {part.name: getattr(source, part.name) for part in fields(stored) if part.name not in apart}
