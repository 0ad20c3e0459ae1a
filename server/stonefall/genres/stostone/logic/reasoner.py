"""Applies the steps of a grade until none is left."""

from collections.abc import Iterator

from stonefall.genres.stostone.logic import room_steps
from stonefall.genres.stostone.logic.drop_steps import drop_fit
from stonefall.genres.stostone.logic.masked import Contradiction, Deduction, MaskedChart, Technique
from stonefall.puzzle.bits import cells_of

WHAT_IF_DEPTH = 3

_EASY: tuple[Technique, ...] = (
    room_steps.room_count,
    room_steps.walls,
    room_steps.column_totals,
    room_steps.room_shapes,
    room_steps.halves,
)
_MEDIUM = (*_EASY, room_steps.shadows, drop_fit, room_steps.column_shares)


def what_if(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    """Supposes one mark, and follows it a few steps deep with no further supposing."""
    for cell in cells_of(masked.grid.everything & ~dark & ~white):
        bit = 1 << cell
        if _soon_fails(masked, dark | bit, white):
            yield Deduction("what-if", 0, bit, bit)
        elif _soon_fails(masked, dark, white | bit):
            yield Deduction("what-if", bit, 0, bit)


STEPS = {"easy": _EASY, "medium": _MEDIUM, "hard": (*_MEDIUM, what_if)}
"""By grade, simplest first."""


def deductions(masked: MaskedChart, grade: str, dark: int = 0, white: int = 0) -> Iterator[Deduction]:
    """One new deduction at a time, each by the simplest step that gives any. Raises Contradiction."""
    while found := next(_news(masked, STEPS[grade], dark, white), None):
        dark, white = _marked(dark, white, found)
        yield found


def settle(masked: MaskedChart, grade: str, dark: int = 0, white: int = 0) -> tuple[int, int]:
    """The same end as `deductions` reaches, by a faster way."""
    steps, index = STEPS[grade], 0
    while index < len(steps):
        before = dark | white
        for found in steps[index](masked, dark, white):
            dark, white = _marked(dark, white, found)
            if found.step == "what-if":
                break
        index = index + 1 if dark | white == before else 0
    return dark, white


def grade_of(masked: MaskedChart) -> str | None:
    """The weakest set of steps that finishes the chart. Since all steps are sound, it then has one answer."""
    dark = white = 0
    try:
        for grade in STEPS:
            dark, white = settle(masked, grade, dark, white)
            if dark | white == masked.grid.everything:
                return grade
    except Contradiction:
        pass
    return None


def _news(masked: MaskedChart, steps: tuple[Technique, ...], dark: int, white: int) -> Iterator[Deduction]:
    for step in steps:
        for found in step(masked, dark, white):
            if found.dark & ~dark or found.white & ~white:
                yield found._replace(dark=found.dark & ~dark, white=found.white & ~white)


def _marked(dark: int, white: int, found: Deduction) -> tuple[int, int]:
    dark, white = dark | found.dark, white | found.white
    if dark & white:
        raise Contradiction
    return dark, white


def _soon_fails(masked: MaskedChart, dark: int, white: int) -> bool:
    try:
        for _ in range(WHAT_IF_DEPTH):
            before = dark, white
            # All steps start from the same marks, so each round lengthens the argument by one.
            for step in _MEDIUM:
                for found in step(masked, *before):
                    dark, white = _marked(dark, white, found)
            if (dark, white) == before:
                break
    except Contradiction:
        return True
    return False
