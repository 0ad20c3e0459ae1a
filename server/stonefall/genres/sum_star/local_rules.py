"""The rules that the solving aids follow."""

from collections.abc import Iterator
from dataclasses import replace

from stonefall.genres.sum_star.board import layout_of
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed, never_both_dark
from stonefall.puzzle.marks import DIGITS
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    layout = layout_of(tiling)
    houses = [case(house) for house in layout.dodecagons]
    sums = [(clue, layout.stars[clue.at]) for clue in chart.clues if clue.kind == "sum"]
    yield never_both_dark("each side")
    yield listed("differ", "every-digit", houses)
    dark = listed("count", "every-digit", houses, [len(layout.dodecagons[0]) - len(DIGITS)], counted=True)
    yield replace(dark, text="A dodecagon needs exactly four Dark cells.")
    yield listed("differ", "star-repeat", (case(star, glyph=glyphs[c]) for c, star in sums))
    totals = (case(star, values=c.values, glyph=glyphs[c]) for c, star in sums)
    yield listed("sum", "wrong-sum", totals, counted=True)
