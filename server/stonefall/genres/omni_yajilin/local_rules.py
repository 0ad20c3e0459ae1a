"""The rules that the solving aids follow."""

from collections.abc import Iterator

from stonefall.puzzle.around import on_rays
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed, never_both_dark
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    yield never_both_dark("each side")
    yield LocalRule("no line", "dark-line", "each Dark")
    yield LocalRule("lines", "two-lines", "each cell", (2,))
    numbers = (case(on_rays(tiling, c.at), values=c.values, glyph=glyphs[c]) for c in chart.clues)
    yield listed("count", "wrong-count", numbers, counted=True)
