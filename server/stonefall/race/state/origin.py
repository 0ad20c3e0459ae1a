"""What a room was made for."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

WhyPractice = Literal["seen", "past", "hint", "shown"]
"""The player had met the chart; its day is over; they took a hint; they saw its answer elsewhere."""


class Origin(NamedTuple):
    """Which feature made a room, and that feature's key for it. The engine only carries it."""

    kind: str
    key: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.key}"

    @classmethod
    def parse(cls, text: str) -> "Origin":
        kind, _, key = text.partition(":")
        return cls(kind, key)


@dataclass(frozen=True, slots=True)
class Solo:
    """Marks a room as one player's own. The protocol fixes the names of its fields."""

    kind: str
    """Each feature names its own kinds."""
    key: str = ""
    practice: bool = False
    """Untimed."""
    ghost: str | None = None
    """Names a recorded run that the page shows as a rival."""
    why_practice: WhyPractice | None = None
    """Format 1 did not keep it."""

    def against(self, run: str) -> "Solo":
        return replace(self, ghost=run)

    def as_practice(self, why: WhyPractice | None) -> "Solo":
        return replace(self, practice=True, why_practice=why) if why else self

    @property
    def origin(self) -> Origin:
        return Origin(self.kind, self.key)


MANAGER = "manager"
"""Gives the host's commands in a managed room. No player has this id."""


@dataclass(frozen=True, slots=True)
class Managed:
    """Marks a room that a feature runs. It has one round, and none of its players is host."""

    kind: str
    key: str = ""
    waits_for_absent: bool = False
    """The race runs to its deadline even when everyone who is still solving has gone."""
    examined: bool = False
    """Its solves are examined although it is not rated, and its feature gets the held ones judged."""


@dataclass(frozen=True, slots=True)
class Club:
    """Marks a room that is only for those whom a feature lets in. It has a host and rounds, as others do."""

    kind: str
    key: str
