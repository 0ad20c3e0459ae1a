"""What a player has written: small integers over slots. `Drawing` says what the slots are.

Pencil marks, crosses and notes on edges are slots too, so they get undo, storage and replay for nothing.
"""

Marks = tuple[int, ...]
Changes = tuple[tuple[int, int], ...]
"""(slot, value) pairs."""

UNDECIDED = 0
DARK = 1
WHITE = 2
DIGIT_BASE = 2
"""A cell that holds the digit d has the value DIGIT_BASE + d."""
DIGITS = range(1, 10)

LINE = 1
CROSS = 2

WALL = 1
OPEN = 2
"""The notes on an edge."""

EMPTY_MARKS = (WHITE, CROSS)
"""Those that say that nothing is there. Many solvers keep them in their heads."""

SIGNS = "?#.123456789"
"""Each value of a cell, as text."""


def with_changes(marks: Marks, changes: Changes) -> Marks:
    changed = list(marks)
    for slot, value in changes:
        changed[slot] = value
    return tuple(changed)


def agrees(mark: int, answer: int) -> bool:
    """White in a cell that takes a digit says only that it is not Dark."""
    return mark in (UNDECIDED, answer) or (mark == WHITE and answer > DIGIT_BASE)


def dark_cells(marks: Marks) -> list[int]:
    """`marks` are those of the cells alone."""
    return [cell for cell, mark in enumerate(marks) if mark == DARK]


def digits_in(marks: Marks) -> dict[int, int]:
    """By cell. `marks` are those of the cells alone."""
    return {cell: mark - DIGIT_BASE for cell, mark in enumerate(marks) if mark > DIGIT_BASE}
