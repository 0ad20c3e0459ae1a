"""The kinds of clue."""

from stonefall.puzzle.around import on_rays, rays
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


KINDS = {
    "number": Kind(
        "A number counts its own cell, and those that it sees before the wall.",
        number_glyph,
        lambda tiling, clue: on_rays(tiling, clue.at),
        one_number(1),
        lit=True,
        counted=lambda tiling, clue, inside: seen(tiling, clue.at, inside),
    )
}
