"""The kinds of clue."""

from stonefall.puzzle.around import on_rays
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.kinds import Kind, number_glyph, one_number
from stonefall.puzzle.marks import WHITE

KINDS = {
    "number": Kind(
        "A number counts the Dark cells on these rays.",
        number_glyph,
        lambda tiling, clue: on_rays(tiling, clue.at),
        one_number(0),
        WHITE,
        lit=True,
        entry=ClueEntry("Number", "number"),
    )
}
