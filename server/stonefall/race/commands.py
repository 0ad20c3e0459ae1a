"""What can be asked of a room."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Changes
from stonefall.race.state.board import Action
from stonefall.race.state.origin import WhyPractice
from stonefall.race.state.pick import Pick
from stonefall.race.state.plan import Plan


class ByPlayer(Struct, frozen=True):
    player: str


class Join(ByPlayer, frozen=True):
    name: str
    racing: bool = True
    team: int | None = None
    is_invited: bool = False
    """By the feature that runs the room. Anyone else can only watch there."""


class Leave(ByPlayer, frozen=True):
    pass


class SetReady(ByPlayer, frozen=True):
    ready: bool


class ShowBoard(ByPlayer, frozen=True):
    shown: bool


class Say(ByPlayer, frozen=True):
    text: str
    to_team: bool = False


class DeleteLine(ByPlayer, frozen=True):
    line: int


class AllowChat(ByPlayer, frozen=True):
    allowed: bool


class ReportActivity(ByPlayer, frozen=True):
    """The player is at the screen, though doing nothing that the room would notice."""


class Rematch(ByPlayer, frozen=True):
    round: int


class Configure(ByPlayer, frozen=True):
    pick: Pick | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """The fields of Options that change."""


class Plans(Struct, frozen=True):
    """With what they were made for, since the host may have changed that meanwhile."""

    chart: Chart
    levels: tuple[int, ...]
    each: tuple[Plan, ...]


class Shuffle(ByPlayer, frozen=True):
    teams: int


class GiveHeadStart(ByPlayer, frozen=True):
    target: str
    seconds: int


class Start(ByPlayer, frozen=True):
    spare: Chart | None = None
    """From the stock, and used if the pick left the chart open. Never a chart that anyone chose."""
    plans: Plans | None = None
    at: int | None = None
    """For rooms that start together: the end of the countdown."""
    deadline: int | None = None
    """In place of the time limit, for rooms that share a clock."""


class End(ByPlayer, frozen=True):
    round: int


class Remove(ByPlayer, frozen=True):
    target: str


class HandOver(ByPlayer, frozen=True):
    target: str


class Stroke(ByPlayer, frozen=True):
    round: int
    pen: str
    seq: int
    action: Action = "mark"
    changes: Changes = ()
    own: bool = False
    """On a shared board, it leaves out the slots that the player was not the last to write."""
    seen: int | None = None
    """The version of a shared board that its maker had. An undo or a redo then says what they saw it do."""


class Drop(ByPlayer, frozen=True):
    round: int


class Point(ByPlayer, frozen=True):
    round: int
    cell: int | None


class VoteOnRestart(ByPlayer, frozen=True):
    round: int
    agree: bool


class TakeHint(ByPlayer, frozen=True):
    round: int


class GiveUp(ByPlayer, frozen=True):
    round: int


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


class Erase(Struct, frozen=True):
    player: str


class StrikeLine(Struct, frozen=True):
    """Deletes a chat line, whoever hosts. Its author is named, since a room's code can be used again."""

    line: int
    author: str


class Tick(Struct, frozen=True):
    """Time has passed."""

    living_nodes: frozenset[str] | None = None


Command = ByPlayer | ReportPresence | Deliver | MakePractice | ChooseRival | Erase | StrikeLine | Tick
