"""The kinds of clue."""

from stonefall.puzzle.around import windows
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.groups import groups
from stonefall.puzzle.kinds import Kind
from stonefall.puzzle.tiling import Tiling


def sizes_in(tiling: Tiling, cell: int, dark: Dark) -> tuple[int, ...]:
    found = groups(dark.intersection(windows(tiling)[cell]), tiling.neighbours)
    return tuple(sorted(map(len, found))) or (0,)


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    size = {1: 0.52, 2: 0.44, 3: 0.34}.get(len(clue.values), 0.25)
    return Glyph("window", " ".join(map(str, clue.values)), tiling.centres[clue.at], clue.at, size=size)


def _accepts(_: Tiling, clue: Clue) -> bool:
    return clue.values == (0,) or (0 < sum(clue.values) <= 11 and min(clue.values) > 0)


KINDS = {
    "window": Kind(
        "A clue lists the groups within its window.",
        _glyph,
        lambda tiling, c: windows(tiling)[c.at],
        _accepts,
        entry=ClueEntry("Numbers", "list", 0, 11),
    )
}
