"""What has happened in a room. These are stored by name: `store/codec.py` maps any that has changed."""

from collections.abc import Mapping

from msgspec import Struct

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Changes
from stonefall.race.state.board import Action
from stonefall.race.state.chat import Sight
from stonefall.race.state.feed import Tally
from stonefall.race.state.options import Options
from stonefall.race.state.origin import Club, Managed, Solo, WhyPractice
from stonefall.race.state.packing import Packed, unpacked
from stonefall.race.state.pick import Pick
from stonefall.race.state.plan import Plan
from stonefall.race.state.reaction import Sign
from stonefall.race.state.results import Reason
from stonefall.race.state.snapshot import Snapshot


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    at: int


class Created(Event, frozen=True):
    code: str
    maker: str | None
    pick: Pick
    options: Options
    solo: Solo | None = None
    managed: Managed | None = None
    club: Club | None = None
    coming: tuple[Pick, ...] = ()


class Resumed(Event, frozen=True):
    """Begins a shortened log, in place of all that led up to this state."""

    room: Snapshot


class Erased(Event, frozen=True):
    """The player's name and chat are taken out. Their strokes stay, since others' results rest on them."""

    player: str


class Joined(Event, frozen=True):
    """Also a member's change of name, or between racing and watching."""

    player: str
    name: str
    racing: bool
    team: int | None = None
    """If they have picked one."""


class Left(Event, frozen=True):
    player: str
    removed: bool = False


class Readmitted(Event, frozen=True):
    """Someone who was removed may come in again."""

    player: str


class Reseated(Event, frozen=True):
    """The seat goes on with its board, as the seat of `to`, who may be the same player."""

    player: str
    to: str


class Readied(Event, frozen=True):
    player: str
    ready: bool


class BoardShown(Event, frozen=True):
    player: str
    shown: bool


class Said(Event, frozen=True):
    player: str
    text: str
    sight: Sight
    team: int | None = None


class LineDeleted(Event, frozen=True):
    line: int


class WasActive(Event, frozen=True):
    player: str


class HostChanged(Event, frozen=True):
    player: str | None
    stands_in: bool = False
    """The last host is only away, and hosts again on return."""


class PresenceChanged(Event, frozen=True):
    node: str
    arrived: tuple[str, ...]
    departed: tuple[str, ...]
    spectators: int


class Configured(Event, frozen=True):
    options: Options
    pick: Pick | None


class TeamsDealt(Event, frozen=True):
    teams: Mapping[str, int]


class HeadStartGiven(Event, frozen=True):
    player: str
    seconds: int


class Started(Event, frozen=True):
    chart: Chart
    starts_at: int
    deadline: int | None
    racers: tuple[str, ...]
    awaits_delivery: bool = False
    """False in format 1, where every racer counted as having the chart."""
    plans: tuple[Plan, ...] = ()
    """One for each of the room's computer opponents, who are not among `racers`."""


class Delivered(Event, frozen=True):
    """These racers are connected, and are sent the chart next."""

    racers: tuple[str, ...]


class Stroked(Event, frozen=True):
    player: str
    pen: str
    seq: int
    action: Action
    changes: Packed
    """What really changed, for undo and redo too."""
    agreed: Packed | None = None
    """On a shared board, the teammates' marks that it would have made too."""
    fails: bool = False
    """It fills the board wrongly, in a genre that has no drop."""

    def all_written(self) -> Changes:
        return unpacked(self.changes) + unpacked(self.agreed or ())


class Dropped(Event, frozen=True):
    player: str
    tally: Tally | None = None
    """Format 1 stored the whole landing instead."""


class Solved(Event, frozen=True):
    """In a genre that has a drop, the solved board takes a last one."""

    player: str
    planned_at: int | None = None
    """A computer's time is its plan's, whenever a process gets to it."""


class StretchSet(Event, frozen=True):
    """The race has a new deadline."""

    finish: int | None
    """When the finish came that it counts from. With None, the whole time limit is back."""
    deadline: int


class Reacted(Event, frozen=True):
    player: str
    sign: Sign
    left: int


class Pointed(Event, frozen=True):
    """For teammates to see. It is in the log because they may be on other processes."""

    player: str
    cell: int | None = None


class RestartVoted(Event, frozen=True):
    player: str
    agree: bool


class Hinted(Event, frozen=True):
    pass


class MadePractice(Event, frozen=True):
    why: WhyPractice


class Paused(Event, frozen=True):
    player: str


class Unpaused(Event, frozen=True):
    pass


class RivalChosen(Event, frozen=True):
    """A solo game is now played beside this recorded run."""

    run: str


class GaveUp(Event, frozen=True):
    player: str
    reason: Reason | None = None


class Ended(Event, frozen=True):
    pass


class RoundOpened(Event, frozen=True):
    pick: Pick


class DelayEnded(Event, frozen=True):
    """Spectators who were behind have seen their round out, and go on to the lobby."""


MOVES = (Stroked, Dropped, Pointed)
"""What racers do by the thousand. It changes only the seats at their own board, and the feed."""
