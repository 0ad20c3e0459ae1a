"""The six faults, each with the cells at fault."""

from stonefall.genres.stostone.board import layout_of
from stonefall.genres.stostone.drop import drop
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.faults import CellsAtFault
from stonefall.puzzle.marks import DARK, Marks
from stonefall.puzzle.tiling import Tiling


def check(_: Tiling, chart: Chart, marks: Marks) -> CellsAtFault:
    layout = layout_of(chart)
    landing = drop(chart, marks)
    stones_in: list[list[tuple[int, ...]]] = [[] for _ in layout.regions]
    for piece in landing.pieces:
        stones_in[layout.region_of[piece.cells[0]]].append(piece.cells)

    at_fault: dict[str, list[int]] = {"empty-room": [], "split": [], "wrong-size": []}
    for region, stones in zip(layout.regions, stones_in, strict=True):
        dark = [cell for stone in stones for cell in stone]
        if not stones:
            at_fault["empty-room"] += region.cells
        if len(stones) > 1:
            at_fault["split"] += dark
        if region.number not in (None, len(dark)):
            at_fault["wrong-size"] += region.cells
    at_fault["touching"] = [
        cell for a, b in chart.walls if marks[a] == DARK and marks[b] == DARK for cell in (a, b)
    ]
    # Overflow names cells where they are marked, not where they land, so that the player can find them.
    too_high = set(landing.overflow)
    at_fault["overflow"] = [
        cell
        for piece in landing.pieces
        for cell in piece.cells
        if cell + piece.fall * layout.width in too_high
    ]
    at_fault["gap"] = list(landing.gaps)
    missized = set(at_fault["wrong-size"])
    return {**at_fault, "wrong-size": [*missized, *(clue for clue in chart.clues if clue.at in missized)]}
