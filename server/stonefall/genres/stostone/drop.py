"""Lets the stones fall."""

from heapq import heapify, heappop, heappush

from stonefall.genres.stostone.board import Layout, layout_of
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.groups import groups
from stonefall.puzzle.landing import Landing, Piece
from stonefall.puzzle.marks import Marks, dark_cells


def drop(chart: Chart, marks: Marks) -> Landing:
    layout = layout_of(chart)
    stones = groups(dark_cells(marks), layout.passages)
    falls = _falls(layout, stones)
    pieces = tuple(Piece(stone, falls[index]) for index, stone in enumerate(stones))
    landed = {cell + piece.fall * layout.width for piece in pieces for cell in piece.cells}
    bottom = range(len(marks) // 2, len(marks))
    return Landing(
        pieces=pieces,
        filled=tuple(cell for cell in bottom if cell in landed),
        gaps=tuple(cell for cell in bottom if cell not in landed),
        overflow=tuple(sorted(cell for cell in landed if cell not in bottom)),
    )


def _falls(layout: Layout, stones: list[tuple[int, ...]]) -> dict[int, int]:
    """A stone falls no further than whatever is under it, plus the air between them.

    That is a shortest path from the floor, which also settles stones that hook into each other.
    """
    stone_at = {cell: index for index, stone in enumerate(stones) for cell in stone}
    above: list[list[tuple[int, int]]] = [[] for _ in stones]
    frontier: list[tuple[int, int]] = []
    for column in range(layout.width):
        below, air = None, 0
        for row in reversed(range(layout.height)):
            stone = stone_at.get(row * layout.width + column)
            if stone is None:
                air += 1
                continue
            (frontier if below is None else above[below]).append((air, stone))
            below, air = stone, 0

    heapify(frontier)
    falls: dict[int, int] = {}
    while frontier:
        fall, stone = heappop(frontier)
        if stone not in falls:
            falls[stone] = fall
            for air, upper in above[stone]:
                heappush(frontier, (fall + air, upper))
    return falls
