"""The rules that the solving aids follow."""

from collections.abc import Iterator

from stonefall.puzzle.around import rays
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    yield LocalRule("groups", "wall-meets", "each corner", (0, 1))
    numbers = (case([c.at], *rays(tiling)[c.at], values=c.values, glyph=glyphs[c]) for c in chart.clues)
    yield listed("sight", "wrong-count", numbers)
