"""What a player has written: small integers over slots. The cells are the first slots."""

Marks = tuple[int, ...]
Changes = tuple[tuple[int, int], ...]
"""(slot, value) pairs."""

UNDECIDED = 0
DARK = 1
WHITE = 2


def with_changes(marks: Marks, changes: Changes) -> Marks:
    changed = list(marks)
    for slot, value in changes:
        changed[slot] = value
    return tuple(changed)


def dark_cells(marks: Marks) -> list[int]:
    return [cell for cell, mark in enumerate(marks) if mark == DARK]


def count_decided(marks: Marks) -> int:
    return len(marks) - marks.count(UNDECIDED)
