"""The checker."""

from stonefall.genres.trapezoids.clues import (
    COUNTING,
    KINDS,
    bordered_regions,
    count_of,
    obstructions,
    stretches,
)
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.faults import CellsAtFault, Dark, with_their_cells
from stonefall.puzzle.groups import groups, strays
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    everything, blocked = range(len(tiling.cells)), obstructions(chart)
    white = set(everything) - dark - blocked
    found: dict[str, list[int | Clue]] = {f"wrong-{kind}": [] for kind in COUNTING}
    for clue in chart.clues:
        scope = list(KINDS[clue.kind].scope(tiling, clue))
        if clue.kind in COUNTING and len(dark.intersection(scope)) != count_of(clue):
            found[f"wrong-{clue.kind}"] += (clue, *scope)
    letters = [clue for clue in chart.clues if clue.kind == "letter"]
    readings = {(len(dark.intersection(tiling.neighbours[c.at])) + c.values[0]) % 2 for c in letters}
    unparted = [stretch for stretch in stretches(tiling, blocked) if dark.isdisjoint(stretch[1:-1])]
    dots = [clue for clue in chart.clues if clue.kind == "obstruction"]
    in_sight = {cell for stretch in unparted for cell in stretch}
    return {
        **found,
        "not-three": [cell for shape in groups(dark, tiling.neighbours) if len(shape) != 3 for cell in shape],
        "cut-off": strays(white, tiling.neighbours) if white else everything,
        "wrong-letter": with_their_cells(letters if len(readings) > 1 else ()),
        "touching": [cell for wall in chart.walls if dark.issuperset(wall) for cell in wall],
        "empty-region": [
            cell for region in bordered_regions(tiling, chart) if dark.isdisjoint(region) for cell in region
        ],
        "in-sight": [*in_sight, *with_their_cells(dot for dot in dots if dot.at in in_sight)],
        "shut-in": with_their_cells(dot for dot in dots if white.isdisjoint(tiling.neighbours[dot.at])),
    }
