"""The rules that a few cells decide, as data from which a client makes its solving aids.

They hold only what the clues show. docs/aids.md says what each kind and scope means.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from stonefall.puzzle.chart import Clue

RuleKind = Literal[
    "count", "groups", "twins", "total", "sizes", "sight", "lines", "no line",
    "differ", "sum", "pair", "same digits", "no shared digit", "has digit",
]  # fmt: skip
Scope = Literal[
    "listed", "its room", "each room", "each column", "each corner", "each side", "each wall",
    "each cell", "each Dark", "beside each Dark",
]  # fmt: skip
Case = tuple[int | None, tuple[int, ...], tuple[tuple[int, ...], ...]]
"""One place where a rule holds: the place of its clue in `glyphs`, its own values, and its sets of cells."""
GlyphPlaces = Mapping[Clue, int]


@dataclass(frozen=True, slots=True)
class LocalRule:
    kind: RuleKind
    leads_to: str
    """The `Fault.rule` that a full board gets for breaking it."""
    scope: Scope = "listed"
    """Those that begin with "each" or "beside" follow from the drawing's shapes, and need no cases."""
    values: tuple[int, ...] = ()
    """For the cases that have none of their own."""
    cases: tuple[Case, ...] = ()
    counted: bool = False
    """Whether a running count is worth showing."""
    text: str | None = None
    """What to say when it is broken, if the fault's own sentence would not help."""


def case(*cells: Iterable[int], values: Iterable[int] = (), glyph: int | None = None) -> Case:
    return glyph, tuple(values), tuple(map(tuple, cells))


def listed(
    kind: RuleKind, leads_to: str, cases: Iterable[Case], values: Iterable[int] = (), *, counted: bool = False
) -> LocalRule:
    return LocalRule(kind, leads_to, "listed", tuple(values), tuple(cases), counted)


def never_both_dark(scope: Scope) -> LocalRule:
    return LocalRule("count", "touching", scope, (0, 1))
