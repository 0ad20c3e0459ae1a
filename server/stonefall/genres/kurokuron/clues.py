"""The kinds of clue."""

from math import atan2, degrees

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.groups import groups
from stonefall.puzzle.kinds import Kind
from stonefall.puzzle.marks import WHITE
from stonefall.puzzle.tiling import Tiling


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    (x, y), (to_x, to_y) = tiling.centres[clue.at], tiling.centres[clue.values[1]]
    angle = round(degrees(atan2(to_y - y, to_x - x)))
    return Glyph("arrow", str(clue.values[0]), (x, y), clue.at, size=0.44, angle=angle)


def _accepts(tiling: Tiling, clue: Clue) -> bool:
    return len(clue.values) == 2 and clue.values[0] > 0 and clue.values[1] in tiling.neighbours[clue.at]


KINDS = {
    "arrow": Kind(
        "An arrow gives the size of the shape beside it.",
        _glyph,
        lambda _, c: c.values[1:],
        _accepts,
        WHITE,
        counted=lambda tiling, clue, dark: next(
            g for g in groups(dark, tiling.neighbours) if clue.values[1] in g
        ),
        entry=ClueEntry("Arrow", "arrow", 1),
    )
}
