"""How far along a board is. It is counted in cells, whatever the genre marks.

A count of lines would tell rivals how long the loop is.
"""

from collections.abc import Iterable
from operator import eq

from msgspec import Struct

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import DARK, LINE, UNDECIDED, WHITE, Changes, Marks


class CellNeeds(Struct, frozen=True):
    """What it takes to decide each cell. By default, any mark does."""

    more_than_white: frozenset[int] = frozenset()
    """White is only a note in a cell that still needs its digit or its two lines."""
    links_at: tuple[tuple[int, ...], ...] = ()
    """By cell, the slots of its links."""
    cells_at: tuple[tuple[int, ...], ...] = ()
    """By slot, the cells that it helps to decide."""

    @classmethod
    def of(cls, drawing: Drawing) -> "CellNeeds":
        cells = range(len(drawing.cells))
        if len(drawing.slots) == len(cells):
            return cls()
        links_at: list[list[int]] = [[] for _ in cells]
        for slot, link in enumerate(drawing.links, len(cells)):
            for cell in link:
                links_at[cell].append(slot)
        pencilled = ((),) * (len(drawing.slots) - drawing.answer_slots)
        return cls(
            frozenset(
                cell for cell in (cells if drawing.links else drawing.digits) if not drawing.given[cell]
            ),
            tuple(map(tuple, links_at)),
            (*((cell,) for cell in cells), *drawing.links, *pencilled),
        )

    def undecided(self, marks: Marks, cells: Iterable[int]) -> list[int]:
        if not self.cells_at:
            return [cell for cell in cells if marks[cell] == UNDECIDED]
        return [
            cell
            for cell in cells
            if (marks[cell] == UNDECIDED or (marks[cell] == WHITE and cell in self.more_than_white))
            and [marks[slot] for slot in self.links_at[cell]].count(LINE) < 2
        ]

    def count_decided(self, marks: Marks) -> int:
        cells = range(len(self.links_at or marks))
        return len(cells) - len(self.undecided(marks, cells))

    def gain(self, before: Marks, after: Marks, changes: Changes) -> int:
        """How many more cells are decided, looking only at those that the changes bear on."""
        if not self.cells_at:
            gained = 0
            for slot, value in changes:
                gained += (value != UNDECIDED) - (before[slot] != UNDECIDED)
            return gained
        cells = {cell for slot, _ in changes for cell in self.cells_at[slot]}
        return len(self.undecided(before, cells)) - len(self.undecided(after, cells))


def undecided_cells(drawing: Drawing, marks: Marks) -> list[int]:
    return CellNeeds.of(drawing).undecided(marks, range(len(drawing.cells)))


def count_correct(drawing: Drawing, marks: Marks, answer: Marks | None) -> int | None:
    """Only for those who see the board: shown to a rival, it could be probed."""
    if answer is None:
        return None
    if not drawing.links:
        return sum(map(eq, marks, answer))
    wrong_lines = set(drawing.line_ends(marks)).symmetric_difference(drawing.line_ends(answer))
    wrong = {cell for link in wrong_lines for cell in link}
    return sum(
        cell not in wrong and (marks[cell] == DARK) == (answer[cell] == DARK)
        for cell in range(len(drawing.cells))
    )
