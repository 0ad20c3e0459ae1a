"""What a racer marks. Each script fills most of a board and erases it again, and so never finishes."""

from dataclasses import dataclass
from functools import cache

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.puzzle.marks import UNDECIDED, with_changes
from stonefall.puzzle.progress import CellNeeds
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.generating import generate

_MARKED_SHARE = 0.75


@dataclass(frozen=True)
class Move:
    change: tuple[int, int]
    decided: int | None
    """The count that rivals then see, if the move changes it."""


@dataclass(frozen=True)
class Script:
    chart: str
    moves: list[Move]


@cache
def script_of(genre_id: str) -> Script:
    """Marks the cells in order. Where there are lines, it draws the loop instead, link by link."""
    genre = GENRES[genre_id]
    chart = generate(genre_id, "8x8" if genre is MAIN_GENRE else genre.default_size, "medium", seed=0)
    assert chart.answer
    drawing = genre.draw(chart)
    if drawing.links:
        slots = [len(drawing.cells) + drawing.links.index(link) for link in drawing.line_ends(chart.answer)]
    else:
        slots = [cell for cell in range(len(drawing.cells)) if not drawing.given[cell]]
    slots = slots[: round(_MARKED_SHARE * len(slots))]
    changes = [(slot, chart.answer[slot]) for slot in slots] + [(slot, UNDECIDED) for slot in slots]
    marks, count, moves = drawing.given, CellNeeds.of(drawing).count_decided, []
    for change in changes:
        before, marks = count(marks), with_changes(marks, (change,))
        moves.append(Move(change, None if count(marks) == before else count(marks)))
    return Script(write_chart_line(chart), moves)
