"""The checker, and the facts for `rules.lp`."""

from collections.abc import Iterator, Mapping

from stonefall.genres.kit.digits import check_houses
from stonefall.genres.kit.facts import fact, house_facts
from stonefall.genres.kropki_switch.board import BlockLayout, layout_of, squares_of
from stonefall.puzzle.around import Cells
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.faults import CellsAtFault, Dark, touching, with_their_cells
from stonefall.puzzle.marks import Marks, dark_cells, digits_in
from stonefall.puzzle.tiling import Tiling

DOTS = ("white", "black")


def dots_for(a: int, b: int) -> list[str]:
    """The colours that may stand between two digits."""
    return ["white"] * (abs(a - b) == 1) + ["black"] * (a == 2 * b or b == 2 * a)


def held(triplet: Cells, digits: Mapping[int, int]) -> set[int]:
    return {digits[cell] for cell in triplet if cell in digits}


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


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    layout, dots = layout_of(tiling), _dots(chart)
    yield from house_facts(layout.blocks)
    yield from (
        fact("switch", index, cell) for index, switch in enumerate(layout.switches) for cell in switch
    )
    yield from (
        fact("pair", *pair, dots[edge].kind if edge in dots else "none")
        for edge, pair in layout.pairs.items()
    )
    names: dict[frozenset[int], int] = {}
    for cell, triplets in layout.touched.items():
        yield from (fact("touches", cell, names.setdefault(frozenset(t), len(names))) for t in triplets)
    yield from (fact("triplet", name, cell) for triplet, name in names.items() for cell in sorted(triplet))
    for index, link in enumerate(layout.links):
        yield from (fact("link", index, cell) for cell in link.cells)
        yield from (fact("side", index, names[frozenset(triplet)]) for triplet in link.triplets)
    yield from (fact("switch_digit", c.at, *c.values) for c in chart.clues if c.kind == "switch")


def _dots(chart: Chart) -> dict[int, Clue]:
    return {clue.at: clue for clue in chart.clues if clue.kind in DOTS}


def _check_dots(layout: BlockLayout, chart: Chart, digits: Mapping[int, int]) -> CellsAtFault:
    dots = _dots(chart)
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
