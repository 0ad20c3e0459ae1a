"""The checker."""

from collections.abc import Mapping

from stonefall.genres.kit.digits import check_houses
from stonefall.genres.kropki_switch.board import BlockLayout, layout_of, squares_of
from stonefall.genres.kropki_switch.clues import dots_for, dots_on, held
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.faults import CellsAtFault, Dark, touching, with_their_cells
from stonefall.puzzle.marks import Marks, dark_cells, digits_in
from stonefall.puzzle.tiling import Tiling


def check(tiling: Tiling, chart: Chart, marks: Marks) -> CellsAtFault:
    layout, marks = layout_of(tiling), marks[: len(tiling.cells)]
    digits, dark = digits_in(marks), frozenset(dark_cells(marks))
    wrong_digits = (
        clue
        for clue in chart.clues
        if clue.kind == "switch"
        for triplet in layout.touched[clue.at]
        if (clue.values[0] in held(triplet, digits)) != (clue.at in dark)
    )
    return {
        "every-digit": check_houses(layout.blocks, digits, ()),
        **_check_dots(layout, chart, digits),
        "one-dark": [c for switch in layout.switches if len(dark.intersection(switch)) != 1 for c in switch],
        "touching": touching(tiling, dark),
        **_check_links(layout, digits, dark),
        "switch-digit": with_their_cells(wrong_digits),
    }


def _check_dots(layout: BlockLayout, chart: Chart, digits: Mapping[int, int]) -> CellsAtFault:
    dots = dots_on(chart)
    at_fault: dict[str, list[int | Clue]] = {"wrong-dot": [], "missing-dot": []}
    for edge, (a, b) in layout.pairs.items():
        if a in digits and b in digits:
            fitting = dots_for(digits[a], digits[b])
            if edge in dots and dots[edge].kind not in fitting:
                at_fault["wrong-dot"] += (dots[edge], a, b)
            elif edge not in dots and fitting:
                at_fault["missing-dot"] += (a, b)
    return at_fault


def _check_links(layout: BlockLayout, digits: Mapping[int, int], dark: Dark) -> CellsAtFault:
    at_fault: dict[str, list[int]] = {"unlike": [], "shared": []}
    for link in layout.links:
        one, other = (held(triplet, digits) for triplet in link.triplets)
        squares = squares_of(link.triplets)
        if dark.isdisjoint(link.cells):
            at_fault["shared"] += (cell for cell in squares if digits.get(cell) in one & other)
        elif one != other:
            at_fault["unlike"] += squares
    return at_fault
