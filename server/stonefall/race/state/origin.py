"""What a room was made for."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

SoloKind = Literal["collection", "endless", "daily", "variety", "ghost"]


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
    """Marks a room as one player's own. It is stored and sent, which fixes its names."""

    kind: SoloKind
    key: str = ""
    practice: bool = False
    """Untimed: the player had seen the chart, or took a hint."""
    ghost: str | None = None
    """Names a recorded run that the page shows as a rival."""

    @property
    def origin(self) -> Origin:
        return Origin(self.kind, self.key)
