"""The kinds of clue. Borders are the chart's walls."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from stonefall.genres.kit.regions import regions_of
from stonefall.genres.trapezoids.board import row_signs, rows, vertices
from stonefall.puzzle.around import cells_at_vertices
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Glyph, Shape
from stonefall.puzzle.entry import ClueChoice, ClueEntry
from stonefall.puzzle.kinds import Kind, all_edges, no_values, one_number, own_cell
from stonefall.puzzle.marks import DARK, WHITE
from stonefall.puzzle.tiling import Tiling

COUNTING = ("number", "circle", "row", "xor")
"""These all count the Dark cells in their scope."""


def count_of(clue: Clue) -> int:
    return clue.values[0] if clue.values else 1


def _in_cell(tiling: Tiling, clue: Clue, text: str = "", shape: Shape = "plain", size: float = 0.5) -> Glyph:
    return Glyph(clue.kind, text, tiling.centres[clue.at], clue.at, shape, size)


def _row_glyph(tiling: Tiling, clue: Clue) -> Glyph:
    point, heading = row_signs(tiling)[clue.at]
    return Glyph("row count", str(clue.values[0]), point, None, "badge", 0.4, heading)


def _neighbours(tiling: Tiling, clue: Clue) -> Sequence[int]:
    return tiling.neighbours[clue.at]


KINDS = {
    "number": Kind(
        "A number counts the Dark cells around its corner.",
        lambda tiling, clue: Glyph(
            "number", str(clue.values[0]), tiling.vertices[clue.at], None, "badge", 0.4
        ),
        lambda tiling, clue: cells_at_vertices(tiling)[clue.at],
        one_number(0),
        places=vertices,
        entry=ClueEntry("Number", "number", 0, 6),
    ),
    "given": Kind(
        "A given cell is Dark.",
        lambda t, c: _in_cell(t, c, shape="dot", size=0.1),
        own_cell,
        no_values,
        DARK,
        entry=ClueEntry("Dark cell"),
    ),
    "circle": Kind(
        "A single or double circle is White, with one or two Dark neighbours.",
        lambda t, c: _in_cell(t, c, shape="ring" if c.values == (1,) else "double ring", size=0.34),
        _neighbours,
        lambda _, clue: clue.values in ((1,), (2,)),
        WHITE,
        each_value_shown=True,
        entry=ClueEntry("Circle", choices=(ClueChoice("Single", (1,)), ClueChoice("Double", (2,)))),
    ),
    "row": Kind(
        "A number outside counts the Dark cells in its row.",
        _row_glyph,
        lambda tiling, clue: rows(tiling)[clue.at],
        one_number(0),
        places=rows,
        entry=ClueEntry("Row count", "number"),
    ),
    "xor": Kind(
        "Of the two cells at a small dot, exactly one is Dark.",
        lambda t, c: Glyph("one Dark", "", t.middle(t.edges[c.at]), None, "badge", 0.17),
        lambda tiling, clue: tiling.edges[clue.at].cells,
        lambda tiling, clue: not clue.values and len(tiling.edges[clue.at].cells) == 2,
        places=all_edges,
        entry=ClueEntry("Small dot"),
    ),
    "letter": Kind(
        "X and Y are Dark. One letter is always a trapezoid's end, and the other its middle.",
        lambda t, c: _in_cell(t, c, "XY"[c.values[0]], size=0.46),
        own_cell,
        lambda _, clue: clue.values in ((0,), (1,)),
        DARK,
        each_value_shown=True,
        entry=ClueEntry("Letter", choices=(ClueChoice("X", (0,)), ClueChoice("Y", (1,)))),
    ),
    "obstruction": Kind(
        "A large dot blocks White cells, but lies beside one. Two in a row have a Dark cell between them.",
        lambda t, c: _in_cell(t, c, shape="dot", size=0.36),
        own_cell,
        no_values,
        WHITE,
        entry=ClueEntry("Large dot"),
    ),
}


def obstructions(chart: Chart) -> set[int]:
    return {clue.at for clue in chart.clues if clue.kind == "obstruction"}


def bordered_regions(tiling: Tiling, chart: Chart) -> list[tuple[int, ...]]:
    return regions_of(tiling, chart.walls) if chart.walls else []


def stretches(tiling: Tiling, blocked: set[int]) -> Iterator[tuple[int, ...]]:
    """From each obstruction to the next in its row, both included."""
    for row in rows(tiling) if blocked else ():
        for first, last in pairwise(place for place, cell in enumerate(row) if cell in blocked):
            yield row[first : last + 1]
