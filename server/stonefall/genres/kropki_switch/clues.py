"""The kinds of clue."""

from collections.abc import Mapping

from stonefall.genres.kit.digits import given_digit, one_digit
from stonefall.genres.kropki_switch.board import layout_of, squares_of
from stonefall.puzzle.around import Cells
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Glyph, Shape
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.kinds import Kind, all_edges, number_glyph


def _dot(name: str, caption: str, shape: Shape) -> Kind:
    return Kind(
        caption,
        lambda tiling, c: Glyph(f"{c.kind} dot", "", tiling.middle(tiling.edges[c.at]), None, shape, 0.16),
        lambda tiling, clue: tiling.edges[clue.at].cells,
        lambda tiling, clue: not clue.values and clue.at in layout_of(tiling).pairs,
        places=all_edges,
        entry=ClueEntry(name),
    )


KINDS = {
    "white": _dot("White dot", "Across a white dot, digits differ by 1.", "badge"),
    "black": _dot("Black dot", "Across a black dot, one digit is double the other.", "dot"),
    "switch": Kind(
        "This digit is in each lit triplet if its cell is Dark, and in none if it is White.",
        number_glyph,
        lambda tiling, clue: squares_of(layout_of(tiling).touched[clue.at]),
        lambda tiling, clue: one_digit(clue) and clue.at in layout_of(tiling).touched,
        entry=ClueEntry("Switch digit", "number", 1, 9),
    ),
    "digit": given_digit(lambda tiling, cell: cell not in layout_of(tiling).touched),
}


DOTS = ("white", "black")


def dots_for(a: int, b: int) -> list[str]:
    """The colours that may stand between two digits."""
    return ["white"] * (abs(a - b) == 1) + ["black"] * (a == 2 * b or b == 2 * a)


def held(triplet: Cells, digits: Mapping[int, int]) -> set[int]:
    return {digits[cell] for cell in triplet if cell in digits}


def dots_on(chart: Chart) -> dict[int, Clue]:
    return {clue.at: clue for clue in chart.clues if clue.kind in DOTS}
