"""One puzzle, in a shape that holds every genre."""

import json
import unicodedata
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from itertools import starmap
from typing import Any

from stonefall.puzzle.marks import Marks
from stonefall.puzzle.tiling import Pair
from stonefall.text import first_words, is_blank

MAX_CREDIT_LENGTH = 80
"""Of a title or an author."""
_CHARTS_KEPT = 16


class ChartError(ValueError):
    """Input that is no usable chart. The message is one line for the person who gave it."""


@dataclass(frozen=True, slots=True, order=True)
class Clue:
    kind: str
    at: int
    """A cell, an edge, a vertex or another place: the kind says which."""
    values: tuple[int, ...] = ()


class ClueError(ChartError):
    """It also tells which clues break the rule, so that an editor can point at them."""

    def __init__(self, message: str, *clues: Clue) -> None:
        super().__init__(message)
        self.clues = clues


@dataclass(frozen=True, slots=True)
class Chart:
    genre: str
    size: str
    """Names the tiling, in the genre's own terms, or spells out its outline. People are shown `size_name`."""
    walls: tuple[Pair, ...] = ()
    """Pairs of neighbouring cells."""
    clues: tuple[Clue, ...] = ()
    title: str | None = None
    difficulty: str | None = None
    teaches: str | None = None
    """The step that this chart introduces, in the collection."""
    answer: Marks | None = field(default=None, compare=False, repr=False)
    """Known once the chart has been found to have exactly one. Files and drawings never hold it."""
    author: str | None = None

    def __post_init__(self) -> None:
        # One order, so that the same puzzle compares equal whichever format it came in.
        object.__setattr__(self, "walls", tuple(sorted({(min(wall), max(wall)) for wall in self.walls})))
        object.__setattr__(self, "clues", tuple(sorted(self.clues)))

    def __reduce__(self) -> tuple[Any, ...]:
        """For workers. A dataclass with slots pickles slowly, and one chart comes with many jobs."""
        clues = tuple((clue.kind, clue.at, clue.values) for clue in self.clues)
        rest = self.title, self.difficulty, self.teaches, self.answer, self.author
        return _restored, (self.genre, self.size, self.walls, clues, *rest)

    @property
    def size_name(self) -> str:
        """Such as `6x6`, `small` or `57 cells`."""
        return name_of_size(self.size)

    def credited(self, title: str | None, author: str | None) -> "Chart":
        """Takes users' text. Whichever of the two is missing or blank stays as it was."""
        return replace(self, title=_credit(title) or self.title, author=_credit(author) or self.author)

    def uncredited(self) -> "Chart":
        return replace(self, title=None, author=None)

    @lru_cache(maxsize=_CHARTS_KEPT)  # noqa: B019 - it is bounded
    def fingerprint(self) -> str:
        """Equal for the same puzzle under any title. It is stored, so it must never change."""
        clues = [(clue.kind, clue.at, clue.values) for clue in self.clues]
        return sha256(json.dumps([self.genre, self.size, self.walls, clues]).encode()).hexdigest()[:20]

    def content_id(self) -> str:
        """Equal only if the title, author, grade and answer are too. A chart is stored under it."""
        parts = [self.fingerprint(), self.title, self.difficulty, self.teaches, self.answer]
        # Charts with no author are already stored under ids that leave it out.
        if self.author is not None:
            parts.append(self.author)
        return sha256(json.dumps(parts).encode()).hexdigest()[:20]


def name_of_size(size: str) -> str:
    return size.partition(":")[0]


def is_own_outline(size: str) -> bool:
    return ":" in size


@lru_cache(maxsize=_CHARTS_KEPT)
def _restored(genre: str, size: str, walls: tuple[Pair, ...], clues: tuple[Any, ...], *rest: Any) -> Chart:
    return Chart(genre, size, walls, tuple(starmap(Clue, clues)), *rest)


def _credit(text: str | None) -> str | None:
    """Cleaned as names are. One that is too long is shortened, since the chart itself is sound."""
    # It is cut first, because the time to normalise grows with the square of a run of accents.
    words = first_words(text or "", MAX_CREDIT_LENGTH)[: 5 * MAX_CREDIT_LENGTH]
    words = unicodedata.normalize("NFC", words)
    if len(words) > MAX_CREDIT_LENGTH:
        words = words[: MAX_CREDIT_LENGTH - 1] + "…"
    return None if is_blank(words) else words
