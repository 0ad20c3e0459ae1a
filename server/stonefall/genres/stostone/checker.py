"""The six faults, each with the cells to blame."""

from stonefall.genres.stostone.drop import drop
from stonefall.genres.stostone.layout import layout_of
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.genre import Fault
from stonefall.puzzle.marks import DARK, Marks


def check(chart: Chart, marks: Marks) -> tuple[Fault, ...]:
    layout = layout_of(chart)
    landing = drop(chart, marks)
    stones_in: list[list[tuple[int, ...]]] = [[] for _ in layout.regions]
    for piece in landing.pieces:
        stones_in[layout.region_of[piece.cells[0]]].append(piece.cells)

    blamed: dict[str, list[int]] = {"empty-room": [], "split": [], "wrong-size": []}
    for region, stones in zip(layout.regions, stones_in, strict=True):
        dark = [cell for stone in stones for cell in stone]
        if not stones:
            blamed["empty-room"] += region.cells
        if len(stones) > 1:
            blamed["split"] += dark
        if region.number not in (None, len(dark)):
            blamed["wrong-size"] += region.cells
    blamed["touching"] = [
        cell for a, b in chart.walls if marks[a] == DARK and marks[b] == DARK for cell in (a, b)
    ]
    # Overflow blames cells where they are marked, not where they land, so that the player can find them.
    too_high = set(landing.overflow)
    blamed["overflow"] = [
        cell
        for piece in landing.pieces
        for cell in piece.cells
        if cell + piece.fall * layout.width in too_high
    ]
    blamed["gap"] = list(landing.gaps)
    return tuple(Fault(rule, tuple(sorted(set(cells)))) for rule, cells in blamed.items() if cells)
