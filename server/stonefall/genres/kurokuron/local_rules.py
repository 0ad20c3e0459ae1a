"""The rules that the solving aids follow."""

from collections.abc import Iterator

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed, never_both_dark
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    yield never_both_dark("each wall")
    yield LocalRule("groups", "two-shapes", "each room", (2, 2))
    yield LocalRule("twins", "unlike", "each room")
    arrows = (case(c.values[1:], values=c.values[:1], glyph=glyphs[c]) for c in chart.clues)
    yield listed("total", "wrong-arrow", arrows)
