"""The rules that the solving aids follow."""

from collections.abc import Iterator

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    numbers = (
        case(tiling.neighbours[c.at], values=c.values, glyph=glyphs[c]) for c in chart.clues if c.values
    )
    yield listed("total", "wrong-total", numbers, counted=True)
