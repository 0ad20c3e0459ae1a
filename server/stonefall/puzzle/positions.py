"""Where a chart's parts lie on its lattice. Unlike their numbers, that is the same on every outline."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from stonefall.puzzle.boards import Boards, NamedBoards
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.outlines import Position
from stonefall.puzzle.tiling import TILINGS_KEPT, Tiling


class PlacedClue(NamedTuple):
    kind: str
    at: Position
    values: tuple[int | Position, ...]
    """One that is a cell is given as that cell's position."""


@lru_cache(maxsize=TILINGS_KEPT)
def cell_positions(boards: Boards, tiling: Tiling) -> tuple[Position, ...]:
    return tuple(map(boards.position, tiling.centres))


@lru_cache(maxsize=TILINGS_KEPT)
def edge_positions(boards: Boards, tiling: Tiling) -> tuple[Position, ...]:
    return tuple(boards.position(tiling.middle(edge)) for edge in tiling.edges)


@lru_cache(maxsize=TILINGS_KEPT)
def vertex_positions(boards: Boards, tiling: Tiling) -> tuple[Position, ...]:
    return tuple(map(boards.position, tiling.vertices))


def place_positions(genre: Genre, tiling: Tiling, kind: str) -> Sequence[Position]:
    """Of each place that a clue of this kind can be `at`."""
    boards, places = genre.boards, genre.kinds[kind].places(tiling)
    if isinstance(boards, NamedBoards) and kind in boards.shapes.positions:
        return boards.shapes.positions[kind](tiling)
    if places is tiling.cells:
        return cell_positions(boards, tiling)
    return (edge_positions if places is tiling.edges else vertex_positions)(boards, tiling)


def placed(genre: Genre, tiling: Tiling, clue: Clue) -> PlacedClue:
    """The clue must be one that its kind accepts."""
    boards, cells = genre.boards, cell_positions(genre.boards, tiling)
    pointer = boards.shapes.pointers.get(clue.kind) if isinstance(boards, NamedBoards) else None
    values = tuple(cells[value] if index == pointer else value for index, value in enumerate(clue.values))
    return PlacedClue(clue.kind, place_positions(genre, tiling, clue.kind)[clue.at], values)


def placed_clues(genre: Genre, chart: Chart) -> list[PlacedClue]:
    tiling = genre.tiling(chart.size)
    return [placed(genre, tiling, clue) for clue in chart.clues]
