"""Trapezoids for the checker and for clingo."""

from collections.abc import Iterator
from itertools import pairwise

from stonefall.genres.kit.facts import fact
from stonefall.genres.kit.regions import regions_of
from stonefall.genres.trapezoids.board import rows
from stonefall.genres.trapezoids.clues import COUNTING, KINDS, count_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.faults import CellsAtFault, Dark, with_their_cells
from stonefall.puzzle.groups import groups, strays
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    everything, blocked = range(len(tiling.cells)), _obstructions(chart)
    white = set(everything) - dark - blocked
    found: dict[str, list[int | Clue]] = {f"wrong-{kind}": [] for kind in COUNTING}
    for clue in chart.clues:
        scope = list(KINDS[clue.kind].scope(tiling, clue))
        if clue.kind in COUNTING and len(dark.intersection(scope)) != count_of(clue):
            found[f"wrong-{clue.kind}"] += (clue, *scope)
    letters = [clue for clue in chart.clues if clue.kind == "letter"]
    readings = {(len(dark.intersection(tiling.neighbours[c.at])) + c.values[0]) % 2 for c in letters}
    unparted = [stretch for stretch in _stretches(tiling, blocked) if dark.isdisjoint(stretch[1:-1])]
    dots = [clue for clue in chart.clues if clue.kind == "obstruction"]
    in_sight = {cell for stretch in unparted for cell in stretch}
    return {
        **found,
        "not-three": [cell for shape in groups(dark, tiling.neighbours) if len(shape) != 3 for cell in shape],
        "cut-off": strays(white, tiling.neighbours) if white else everything,
        "wrong-letter": with_their_cells(letters if len(readings) > 1 else ()),
        "touching": [cell for wall in chart.walls if dark.issuperset(wall) for cell in wall],
        "empty-region": [
            cell for region in _regions(tiling, chart) if dark.isdisjoint(region) for cell in region
        ],
        "in-sight": [*in_sight, *with_their_cells(dot for dot in dots if dot.at in in_sight)],
        "shut-in": with_their_cells(dot for dot in dots if white.isdisjoint(tiling.neighbours[dot.at])),
    }


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    for index, clue in enumerate(chart.clues):
        if clue.kind in COUNTING:
            yield fact("counts", index, count_of(clue))
            yield from (fact("scope", index, cell) for cell in KINDS[clue.kind].scope(tiling, clue))
        elif clue.kind == "letter":
            yield fact("letter", clue.at, *clue.values)
    blocked = _obstructions(chart)
    yield from (fact("blocked", cell) for cell in sorted(blocked))
    yield from (fact("wall", *wall) for wall in chart.walls)
    between = [stretch[1:-1] for stretch in _stretches(tiling, blocked)]
    for index, group in enumerate(_regions(tiling, chart) + between):
        yield fact("group", index)
        yield from (fact("needs_dark", index, cell) for cell in group)


def _obstructions(chart: Chart) -> set[int]:
    return {clue.at for clue in chart.clues if clue.kind == "obstruction"}


def _regions(tiling: Tiling, chart: Chart) -> list[tuple[int, ...]]:
    return regions_of(tiling, chart.walls) if chart.walls else []


def _stretches(tiling: Tiling, blocked: set[int]) -> Iterator[tuple[int, ...]]:
    """From each obstruction to the next in its row, both included."""
    for row in rows(tiling) if blocked else ():
        for first, last in pairwise(place for place, cell in enumerate(row) if cell in blocked):
            yield row[first : last + 1]
