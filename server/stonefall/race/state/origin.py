"""What a room was made for."""

from dataclasses import dataclass
from typing import Literal

from stonefall.setter.tracks import TRACKS, Track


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
