"""One puzzle, in a shape that holds every genre."""

import json
from dataclasses import dataclass, field
from hashlib import sha256

from stonefall.puzzle.marks import Marks
from stonefall.puzzle.tiling import Pair


class ChartError(ValueError):
    """Input that is no usable chart. The message is one line for the person who gave it."""


@dataclass(frozen=True, slots=True, order=True)
class Clue:
    kind: str
    at: int
    """A cell, an edge, a vertex or another place: the kind says which."""
    values: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Chart:
    genre: str
    size: str
    """Names the tiling, in the genre's own terms."""
    walls: tuple[Pair, ...] = ()
    """Pairs of neighbouring cells."""
    clues: tuple[Clue, ...] = ()
    title: str | None = None
    difficulty: str | None = None
    teaches: str | None = None
    """The step that this chart introduces, in the collection."""
    answer: Marks | None = field(default=None, compare=False, repr=False)
    """Known once the chart has been found to have exactly one. Files and drawings never hold it."""

    def __post_init__(self) -> None:
        # One order, so that the same puzzle compares equal whichever format it came in.
        object.__setattr__(self, "walls", tuple(sorted({(min(wall), max(wall)) for wall in self.walls})))
        object.__setattr__(self, "clues", tuple(sorted(self.clues)))

    def fingerprint(self) -> str:
        """Equal for the same puzzle under any title. It is stored, so it must never change."""
        clues = [(clue.kind, clue.at, clue.values) for clue in self.clues]
        return sha256(json.dumps([self.genre, self.size, self.walls, clues]).encode()).hexdigest()[:20]

    def content_id(self) -> str:
        """Equal only if the title, grade and answer are too. A chart is stored under it."""
        parts = [self.fingerprint(), self.title, self.difficulty, self.teaches, self.answer]
        return sha256(json.dumps(parts).encode()).hexdigest()[:20]
