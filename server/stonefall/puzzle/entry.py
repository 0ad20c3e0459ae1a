"""How a setter enters a kind of clue."""

from dataclasses import dataclass
from typing import Literal

EntryForm = Literal["mark", "number", "list", "arrow"]


@dataclass(frozen=True, slots=True)
class ClueChoice:
    name: str
    values: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ClueEntry:
    """Where it can go follows from the kind's `places` and `accepts`, and its picture from its `glyph`."""

    name: str
    """On its tool."""
    form: EntryForm = "mark"
    """A mark is put down with a tap, and the others are typed. An arrow is a number, then a neighbour."""
    least: int = 0
    most: int | None = None
    """Of a number, or of a list's sum. By default, the count of cells."""
    choices: tuple[ClueChoice, ...] = ()
    """What a mark can be, or what can stand in place of a number."""
