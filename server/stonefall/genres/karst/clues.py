"""The kinds of clue."""

from dataclasses import replace

from stonefall.puzzle.around import on_rays, rays
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.kinds import Kind, number_glyph, one_number
from stonefall.puzzle.tiling import Tiling


def seen(tiling: Tiling, cell: int, inside: Dark) -> list[int]:
    """The cell itself included."""
    found, side = [cell], cell in inside
    for ray in rays(tiling)[cell]:
        for other in ray:
            if (other in inside) != side:
                break
            found.append(other)
    return found


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    """It fills its cell, since a large board's cells are small on a phone."""
    one_digit, two_digits = {3: (0.68, 0.5), 4: (0.92, 0.72), 6: (1.15, 1.05)}[len(tiling.cells[clue.at])]
    return replace(number_glyph(tiling, clue), size=one_digit if clue.values[0] < 10 else two_digits)


KINDS = {
    "number": Kind(
        "A number counts its own cell, and those that it sees before the wall.",
        _glyph,
        lambda tiling, clue: on_rays(tiling, clue.at),
        one_number(1),
        lit=True,
        counted=lambda tiling, clue, inside: seen(tiling, clue.at, inside),
        entry=ClueEntry("Number", "number", 1),
    )
}
