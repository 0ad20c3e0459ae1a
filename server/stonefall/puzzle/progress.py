"""How far along a board is. It is counted in cells, whatever the genre marks.

A count of lines would tell rivals how long the loop is.
"""

from operator import eq

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.groups import adjacency
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE, Marks


def undecided_cells(drawing: Drawing, marks: Marks) -> list[int]:
    """White is only a note in a cell that still needs its digit or its two lines."""
    partners = _partners(drawing, marks)
    owing = set(range(len(drawing.cells)) if drawing.links else drawing.digits)
    return [
        cell
        for cell, mark in enumerate(marks[: len(drawing.cells)])
        if (mark == UNDECIDED or (mark == WHITE and cell in owing and not drawing.given[cell]))
        and len(partners[cell]) < 2
    ]


def count_decided(drawing: Drawing, marks: Marks) -> int:
    if len(marks) == len(drawing.cells):
        # Shading alone, which is counted at every stroke of the main genre.
        return len(marks) - marks.count(UNDECIDED)
    return len(drawing.cells) - len(undecided_cells(drawing, marks))


def count_correct(drawing: Drawing, marks: Marks, answer: Marks | None) -> int | None:
    """Only for those who see the board: shown to a rival, it could be probed."""
    if answer is None:
        return None
    if not drawing.links:
        return sum(map(eq, marks, answer))
    drawn, wanted = _partners(drawing, marks), _partners(drawing, answer)
    return sum(
        drawn[cell] == wanted[cell] and (marks[cell] == DARK) == (answer[cell] == DARK)
        for cell in range(len(drawing.cells))
    )


def _partners(drawing: Drawing, marks: Marks) -> list[list[int]]:
    return adjacency(len(drawing.cells), drawing.line_ends(marks))
