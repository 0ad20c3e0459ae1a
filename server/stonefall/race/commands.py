"""What can be asked of a room.

A command with a `tag` is also the protocol's message of that type, and this is its only declaration. A frame
gives each field but `player` and those marked `SERVERS_ALONE`, within the bounds that its type states.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Changes
from stonefall.race.state.board import Action
from stonefall.race.state.options import MOST_TEAMS
from stonefall.race.state.origin import WhyPractice
from stonefall.race.state.pick import Pick
from stonefall.race.state.plan import Plan
from stonefall.race.state.reaction import Sign

SERVERS_ALONE = object()
"""Marks a field that no frame can set. Such fields come last."""

_Count = Annotated[int, Meta(ge=1, lt=2**31)]
_Index = Annotated[int, Meta(ge=0, lt=2**31)]
_Team = Annotated[int, Meta(ge=1, le=MOST_TEAMS)]
_Id = Annotated[str, Meta(max_length=80)]


class ByPlayer(Struct, frozen=True):
    player: str = field(name="sender")
    """In a frame, `player` is the one whom it is about."""

    @property
    def type(self) -> str:
        """Its name in the protocol."""
        return str(self.__struct_config__.tag)


class Join(ByPlayer, frozen=True, tag="join"):
    name: str
    racing: bool = True
    team: _Team | None = None
    is_invited: Annotated[bool, SERVERS_ALONE] = False
    """By the feature that runs the room. Anyone else can only watch there."""


class Leave(ByPlayer, frozen=True, tag="leave"):
    pass


class SetReady(ByPlayer, frozen=True, tag="ready"):
    ready: bool = True


class ShowBoard(ByPlayer, frozen=True, tag="show_board"):
    shown: bool = True


class Say(ByPlayer, frozen=True, tag="chat"):
    text: str
    to_team: bool = field(default=False, name="team")


class React(ByPlayer, frozen=True, tag="react"):
    round: _Count
    sign: Sign


class DeleteLine(ByPlayer, frozen=True, tag="delete_line"):
    line: _Count


class AllowChat(ByPlayer, frozen=True, tag="allow_chat"):
    allowed: bool


class ReportActivity(ByPlayer, frozen=True, tag="active"):
    """The player is at the screen, though doing nothing that the room would notice."""


class Rematch(ByPlayer, frozen=True, tag="rematch"):
    round: _Count


class Configure(ByPlayer, frozen=True):
    """What a `configure` message comes to, once the chart that it chose has been fetched."""

    pick: Pick | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """The fields of Options that change."""


class Plans(Struct, frozen=True):
    """With what they were made for, since the host may have changed that meanwhile."""

    chart: Chart
    levels: tuple[int, ...]
    each: tuple[Plan, ...]


class Shuffle(ByPlayer, frozen=True, tag="shuffle"):
    teams: _Team = 2


class GiveHeadStart(ByPlayer, frozen=True, tag="head_start"):
    target: _Id = field(name="player")
    seconds: Annotated[int, Meta(ge=0, le=3600)]


class Start(ByPlayer, frozen=True, tag="start"):
    spare: Annotated[Chart | None, SERVERS_ALONE] = None
    """From the stock, and used if the pick left the chart open. Never a chart that anyone chose."""
    plans: Annotated[Plans | None, SERVERS_ALONE] = None
    at: Annotated[int | None, SERVERS_ALONE] = None
    """For rooms that start together: the end of the countdown."""
    deadline: Annotated[int | None, SERVERS_ALONE] = None
    """In place of the time limit, for rooms that share a clock."""


class End(ByPlayer, frozen=True, tag="end"):
    round: _Count


class Remove(ByPlayer, frozen=True, tag="remove"):
    target: _Id = field(name="player")


class Reseat(ByPlayer, frozen=True):
    """In a managed room: lets a removed racer back to their board, or passes a seat to its owner's new id."""

    target: str
    to: str


class PassOn(ByPlayer, frozen=True):
    """The player has been merged into another, who takes their place in the room."""

    to: str


class HandOver(ByPlayer, frozen=True, tag="hand_over"):
    target: _Id = field(name="player")


class Stroke(ByPlayer, frozen=True, tag="stroke", gc=False):
    round: _Count
    pen: Annotated[str, Meta(min_length=1, max_length=16)]
    seq: _Count
    action: Action = "mark"
    changes: Changes = ()
    own: bool = False
    """On a shared board, it leaves out the slots that the player was not the last to write."""
    seen: _Index | None = None
    """The version of a shared board that its maker had. An undo or a redo then says what they saw it do."""


class Drop(ByPlayer, frozen=True, tag="drop"):
    round: _Count


class Point(ByPlayer, frozen=True, tag="point"):
    round: _Count
    cell: _Index | None


class VoteOnRestart(ByPlayer, frozen=True, tag="restart"):
    round: _Count
    agree: bool = True


class TakeHint(ByPlayer, frozen=True, tag="hint"):
    round: _Count


class Pause(ByPlayer, frozen=True, tag="pause"):
    round: _Count
    paused: bool = True


class GiveUp(ByPlayer, frozen=True, tag="give_up"):
    round: _Count


class ReportPresence(Struct, frozen=True):
    """A server process tells who is connected through it."""

    node: str
    players: frozenset[str]
    spectators: int


class Deliver(Struct, frozen=True):
    """A server process is about to send the chart to these players."""

    round: int
    players: frozenset[str]


class MakePractice(Struct, frozen=True):
    """A timed solo attempt can no longer be fair."""

    why: WhyPractice


class ChooseRival(Struct, frozen=True):
    run: str


class Welcome(Struct, frozen=True):
    """One of a club is on their way to its room."""

    player: str


class ShowOut(Struct, frozen=True):
    """Someone is no longer one of the room's club."""

    player: str


class Erase(Struct, frozen=True):
    player: str


class StrikeLine(Struct, frozen=True):
    """Deletes a chat line, whoever hosts. Its author is named, since a room's code can be used again."""

    line: int
    author: str


class Tick(Struct, frozen=True):
    """Time has passed."""

    living_nodes: frozenset[str] | None = None


Command = (
    ByPlayer
    | ReportPresence
    | Deliver
    | MakePractice
    | ChooseRival
    | Welcome
    | ShowOut
    | Erase
    | StrikeLine
    | Tick
)
