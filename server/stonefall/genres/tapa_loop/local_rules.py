"""The rules that the solving aids follow."""

from collections.abc import Iterator

from stonefall.genres.tapa_loop.board import corners
from stonefall.puzzle.around import windows
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    clues = (case(windows(tiling)[c.at], values=sorted(c.values), glyph=glyphs[c]) for c in chart.clues)
    yield listed("sizes", "wrong-window", clues)
    yield listed("count", "full-corner", map(case, corners(tiling)), (0, 2))
    yield LocalRule("count", "loose-end", "beside each Dark", (2,))
