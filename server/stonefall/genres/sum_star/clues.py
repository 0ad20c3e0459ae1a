"""The kinds of clue."""

from stonefall.genres.kit.digits import given_digit
from stonefall.genres.sum_star.board import layout_of
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.kinds import Kind, no_values, own_cell
from stonefall.puzzle.marks import DARK, DIGITS
from stonefall.puzzle.tiling import Tiling


def _is_played(tiling: Tiling, cell: int) -> bool:
    return cell not in layout_of(tiling).stars


def _accepts_sum(tiling: Tiling, clue: Clue) -> bool:
    return not _is_played(tiling, clue.at) and len(clue.values) == 1 and 1 <= clue.values[0] <= sum(DIGITS)


KINDS = {
    "sum": Kind(
        "The digits of a star differ, and add up to its sum.",
        lambda tiling, c: Glyph("sum", str(c.values[0]), tiling.centres[c.at], c.at, size=0.46),
        lambda tiling, clue: layout_of(tiling).stars[clue.at],
        _accepts_sum,
        lit=True,
        entry=ClueEntry("Sum", "number", 1, sum(DIGITS)),
    ),
    "digit": given_digit(_is_played),
    "dark": Kind(
        "A cell with a dot is given as Dark.",
        lambda tiling, c: Glyph("given", "", tiling.centres[c.at], c.at, "dot", 0.1),
        own_cell,
        lambda tiling, clue: no_values(tiling, clue) and _is_played(tiling, clue.at),
        DARK,
        entry=ClueEntry("Dark cell"),
    ),
}
