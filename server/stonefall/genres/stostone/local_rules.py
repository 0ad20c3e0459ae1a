"""The rules that the solving aids follow."""

from collections.abc import Iterator

from stonefall.genres.stostone.board import dimensions
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, never_both_dark
from stonefall.puzzle.tiling import Tiling


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    half = dimensions(chart.size)[1] // 2
    numbers = tuple(case([c.at], values=c.values, glyph=glyphs[c]) for c in chart.clues if c.values)
    yield never_both_dark("each wall")
    yield LocalRule("count", "empty-room", "each room", (1, len(tiling.cells)))
    yield LocalRule(
        "groups", "split", "each room", (0, 1), text="A room's Dark cells cannot become one stone."
    )
    yield LocalRule("count", "wrong-size", "its room", cases=numbers, counted=True)
    # Stones fall straight down, so a column ends with what it began with.
    column = (
        f"To fill the bottom half, a column needs exactly {half} Dark {'cell' if half == 1 else 'cells'}."
    )
    yield LocalRule("count", "gap", "each column", (half,), counted=True, text=column)
