"""The kinds of clue."""

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.groups import groups
from stonefall.puzzle.kinds import Kind, no_values, one_number, own_cell
from stonefall.puzzle.marks import WHITE
from stonefall.puzzle.tiling import Tiling


def counted(tiling: Tiling, cell: int, shapes: list[tuple[int, ...]]) -> list[int]:
    beside = set(tiling.neighbours[cell])
    return [other for shape in shapes if not beside.isdisjoint(shape) for other in shape]


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    return Glyph(clue.kind, "".join(map(str, clue.values)), tiling.centres[clue.at], clue.at, "ring", 0.42)


KINDS = {
    "number": Kind(
        "A number adds up the whole groups beside it.",
        _glyph,
        lambda tiling, clue: tiling.neighbours[clue.at],
        one_number(0),
        WHITE,
        counted=lambda tiling, clue, dark: counted(tiling, clue.at, groups(dark, tiling.neighbours)),
        entry=ClueEntry("Number", "number"),
    ),
    "circle": Kind(
        "An empty circle is only White.", _glyph, own_cell, no_values, WHITE, entry=ClueEntry("Circle")
    ),
}
