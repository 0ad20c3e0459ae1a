"""What can be asked of a room."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Changes
from stonefall.race.board import Action
from stonefall.race.state import Pick


@dataclass(frozen=True, slots=True)
class ByPlayer:
    player: str


@dataclass(frozen=True, slots=True)
class Join(ByPlayer):
    name: str
    racing: bool = True


@dataclass(frozen=True, slots=True)
class Leave(ByPlayer):
    pass


@dataclass(frozen=True, slots=True)
class SetReady(ByPlayer):
    ready: bool


@dataclass(frozen=True, slots=True)
class Say(ByPlayer):
    text: str


@dataclass(frozen=True, slots=True)
class Stir(ByPlayer):
    """The player is at the screen, though doing nothing that the room would notice."""


@dataclass(frozen=True, slots=True)
class Rematch(ByPlayer):
    round: int


@dataclass(frozen=True, slots=True)
class Configure(ByPlayer):
    pick: Pick | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """The fields of Options that change."""


@dataclass(frozen=True, slots=True)
class Start(ByPlayer):
    spare: Chart | None = None
    """Used if the pick left the chart open."""


@dataclass(frozen=True, slots=True)
class End(ByPlayer):
    round: int


@dataclass(frozen=True, slots=True)
class Remove(ByPlayer):
    target: str


@dataclass(frozen=True, slots=True)
class HandOver(ByPlayer):
    target: str


@dataclass(frozen=True, slots=True)
class Stroke(ByPlayer):
    round: int
    pen: str
    seq: int
    action: Action = "mark"
    changes: Changes = ()


@dataclass(frozen=True, slots=True)
class Drop(ByPlayer):
    round: int


@dataclass(frozen=True, slots=True)
class TakeHint(ByPlayer):
    round: int


@dataclass(frozen=True, slots=True)
class GiveUp(ByPlayer):
    round: int


@dataclass(frozen=True, slots=True)
class Attend:
    """A server process tells who is connected through it."""

    node: str
    players: frozenset[str]
    spectators: int


@dataclass(frozen=True, slots=True)
class Tick:
    """Time has passed."""

    living_nodes: frozenset[str] | None = None


Command = ByPlayer | Attend | Tick
