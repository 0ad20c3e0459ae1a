"""What has happened in a room. These are stored by name: `store/codec.py` maps any that has changed."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Changes
from stonefall.race.state.board import Action
from stonefall.race.state.chat import Sight
from stonefall.race.state.feed import Tally
from stonefall.race.state.options import Options
from stonefall.race.state.origin import Managed, Solo, WhyPractice
from stonefall.race.state.packing import Packed, unpacked
from stonefall.race.state.pick import Pick
from stonefall.race.state.plan import Plan
from stonefall.race.state.results import Reason
from stonefall.race.state.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Created:
    at: int
    code: str
    maker: str | None
    pick: Pick
    options: Options
    solo: Solo | None = None
    managed: Managed | None = None


@dataclass(frozen=True, slots=True)
class Resumed:
    """Begins a shortened log, in place of all that led up to this state."""

    at: int
    room: Snapshot


@dataclass(frozen=True, slots=True)
class Erased:
    """The player's name and chat are taken out. Their strokes stay, since others' results rest on them."""

    at: int
    player: str


@dataclass(frozen=True, slots=True)
class Joined:
    """Also a member's change of name, or between racing and watching."""

    at: int
    player: str
    name: str
    racing: bool
    team: int | None = None
    """If they have picked one."""


@dataclass(frozen=True, slots=True)
class Left:
    at: int
    player: str
    removed: bool = False


@dataclass(frozen=True, slots=True)
class Readied:
    at: int
    player: str
    ready: bool


@dataclass(frozen=True, slots=True)
class BoardShown:
    at: int
    player: str
    shown: bool


@dataclass(frozen=True, slots=True)
class Said:
    at: int
    player: str
    text: str
    sight: Sight
    team: int | None = None


@dataclass(frozen=True, slots=True)
class LineDeleted:
    at: int
    line: int


@dataclass(frozen=True, slots=True)
class WasActive:
    at: int
    player: str


@dataclass(frozen=True, slots=True)
class HostChanged:
    at: int
    player: str | None
    stands_in: bool = False
    """The last host is only away, and hosts again on return."""


@dataclass(frozen=True, slots=True)
class PresenceChanged:
    at: int
    node: str
    arrived: tuple[str, ...]
    departed: tuple[str, ...]
    spectators: int


@dataclass(frozen=True, slots=True)
class Configured:
    at: int
    options: Options
    pick: Pick | None


@dataclass(frozen=True, slots=True)
class TeamsDealt:
    at: int
    teams: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class HeadStartGiven:
    at: int
    player: str
    seconds: int


@dataclass(frozen=True, slots=True)
class Started:
    at: int
    chart: Chart
    starts_at: int
    deadline: int | None
    racers: tuple[str, ...]
    awaits_delivery: bool = False
    """False in format 1, where every racer counted as having the chart."""
    plans: tuple[Plan, ...] = ()
    """One for each of the room's computer opponents, who are not among `racers`."""


@dataclass(frozen=True, slots=True)
class Delivered:
    """These racers are connected, and are sent the chart next."""

    at: int
    racers: tuple[str, ...]


class Stroked(Struct, frozen=True, gc=False, omit_defaults=True):
    """A struct, since a frozen dataclass takes ten times as long to make and to encode."""

    at: int
    player: str
    pen: str
    seq: int
    action: Action
    changes: Packed
    """What really changed, for undo and redo too."""
    agreed: Packed | None = None
    """On a shared board, the teammates' marks that it would have made too."""

    def all_written(self) -> Changes:
        return unpacked(self.changes) + unpacked(self.agreed or ())


class Dropped(Struct, frozen=True, gc=False):
    at: int
    player: str
    tally: Tally | None = None
    """Format 1 stored the whole landing instead."""


@dataclass(frozen=True, slots=True)
class Solved:
    """In a genre that has a drop, the solved board takes a last one."""

    at: int
    player: str
    planned_at: int | None = None
    """A computer's time is its plan's, whenever a process gets to it."""


class Pointed(Struct, frozen=True, gc=False):
    """For teammates to see. It is in the log because they may be on other processes."""

    at: int
    player: str
    cell: int | None = None


@dataclass(frozen=True, slots=True)
class RestartVoted:
    at: int
    player: str
    agree: bool


@dataclass(frozen=True, slots=True)
class Hinted:
    at: int


@dataclass(frozen=True, slots=True)
class MadePractice:
    at: int
    why: WhyPractice


@dataclass(frozen=True, slots=True)
class RivalChosen:
    """A solo game is now played beside this recorded run."""

    at: int
    run: str


@dataclass(frozen=True, slots=True)
class GaveUp:
    at: int
    player: str
    reason: Reason | None = None


@dataclass(frozen=True, slots=True)
class Ended:
    at: int


@dataclass(frozen=True, slots=True)
class RoundOpened:
    at: int
    pick: Pick


@dataclass(frozen=True, slots=True)
class DelayEnded:
    """Spectators who were behind have seen their round out, and go on to the lobby."""

    at: int


Event = (
    Created
    | Resumed
    | Erased
    | Joined
    | Left
    | Readied
    | BoardShown
    | Said
    | LineDeleted
    | WasActive
    | HostChanged
    | PresenceChanged
    | Configured
    | TeamsDealt
    | HeadStartGiven
    | Started
    | Delivered
    | Stroked
    | Dropped
    | Solved
    | Pointed
    | RestartVoted
    | Hinted
    | MadePractice
    | RivalChosen
    | GaveUp
    | Ended
    | RoundOpened
    | DelayEnded
)
MOVES = (Stroked, Dropped, Pointed)
"""What racers do by the thousand. It changes only the seats at their own board, and the feed."""
