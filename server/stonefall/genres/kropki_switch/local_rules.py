"""The rules that the solving aids follow."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement

from stonefall.genres.kropki_switch.board import layout_of
from stonefall.genres.kropki_switch.clues import DOTS, dots_for, dots_on
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed, never_both_dark
from stonefall.puzzle.marks import DIGITS
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    layout, dots = layout_of(tiling), dots_on(chart)
    yield listed("differ", "every-digit", map(case, layout.blocks))
    for colour in DOTS:
        dotted = (case(layout.pairs[at], glyph=glyphs[c]) for at, c in dots.items() if c.kind == colour)
        yield listed("pair", "wrong-dot", dotted, _pairs(colour))
    bare = (case(cells) for edge, cells in layout.pairs.items() if edge not in dots)
    yield listed("pair", "missing-dot", bare, _pairs(None))
    yield listed("count", "one-dark", map(case, layout.switches), [1])
    yield never_both_dark("each side")
    links = [case(link.cells, *link.triplets) for link in layout.links]
    yield listed("same digits", "unlike", links)
    yield listed("no shared digit", "shared", links)
    switches = (clue for clue in chart.clues if clue.kind == "switch")
    digits = (case([c.at], *layout.touched[c.at], values=c.values, glyph=glyphs[c]) for c in switches)
    yield listed("has digit", "switch-digit", digits)


@cache
def _pairs(colour: str | None) -> tuple[int, ...]:
    """The digits that may stand across such a dot, or across none."""
    pairs = combinations_with_replacement(DIGITS, 2)
    return tuple(10 * a + b for a, b in pairs if (colour in dots_for(a, b) if colour else not dots_for(a, b)))
