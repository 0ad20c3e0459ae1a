"""What rivals are told of drops and finishes."""

from dataclasses import dataclass
from typing import Literal

from stonefall.puzzle.landing import Landing

HappeningKind = Literal["drop", "solved", "gave-up", "failed"]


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
