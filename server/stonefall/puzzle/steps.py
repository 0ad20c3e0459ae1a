"""A person's reasoning, as hints, lessons and the analysis of a race show it."""

from dataclasses import dataclass

from stonefall.puzzle.marks import Changes

GRADES = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True, eq=False)
class Technique:
    """A kind of step."""

    name: str
    grade: str
    seconds: float
    """A model of how long a practised solver takes to find such a step."""
    lesson: str
    """The idea, in a sentence that holds on any chart."""


@dataclass(frozen=True, slots=True)
class Note:
    """What a person would jot down, where the board has no mark for it."""

    cells: tuple[int, ...]
    """One cell, or the two beside an edge."""
    text: str
    """For a cell, the digits that it can still hold. For an edge, "wall" or "open"."""


@dataclass(frozen=True, slots=True)
class Inference:
    """One part of a step's argument. Each builds on those before it."""

    reason: str
    changes: Changes
    focus: tuple[int, ...]
    framed: tuple[int, ...] = ()
    glyphs: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()
    supposed: bool = False
    """Its changes and notes hold only within a what-if, or in one of several cases."""
    dismissed: bool = False
    """Whatever was supposed before it no longer holds."""


@dataclass(frozen=True, slots=True)
class Step:
    """One piece of reasoning, which ends in marks."""

    name: str
    reason: str
    """About this very position."""
    changes: Changes
    focus: tuple[int, ...]
    """The cells that the reason is about."""
    framed: tuple[int, ...] = ()
    """Those of them that the reason calls framed."""
    glyphs: tuple[int, ...] = ()
    """The clues that the reason is about, as places in the drawing's `glyphs`."""
    notes: tuple[Note, ...] = ()
    """What the reason takes as noted."""
    chain: tuple[Inference, ...] = ()
    """What leads up to the reason: a what-if's consequences, or notes that have to be made first."""
    cost: float = 0
    """In seconds, by a model of a practised solver. Making the marks is included."""
    grade: str | None = None
