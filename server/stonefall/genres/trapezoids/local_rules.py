"""The rules that the solving aids follow."""

from collections.abc import Iterator

from stonefall.genres.trapezoids.clues import COUNTING, KINDS, count_of, obstructions, stretches
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule, case, listed, never_both_dark
from stonefall.puzzle.tiling import Tiling
from stonefall.puzzle.whole_rules import WholeRule


def local_rules(tiling: Tiling, chart: Chart, glyphs: GlyphPlaces) -> Iterator[LocalRule]:
    yield LocalRule("total", "not-three", "each Dark", (3,))
    for kind in COUNTING:
        clues = (clue for clue in chart.clues if clue.kind == kind)
        counts = (case(KINDS[kind].scope(tiling, c), values=[count_of(c)], glyph=glyphs[c]) for c in clues)
        yield listed("count", f"wrong-{kind}", counts, counted=kind == "row")
    some = (1, len(tiling.cells))
    if chart.walls:
        yield never_both_dark("each wall")
        yield LocalRule("count", "empty-region", "each room", some)
    blocked = obstructions(chart)
    yield listed("count", "in-sight", map(case, stretches(tiling, blocked)), some)
    exits = (sorted(set(tiling.neighbours[dot]) - blocked) for dot in sorted(blocked))
    yield listed("count", "shut-in", (case(cells, values=(0, len(cells) - 1)) for cells in exits))


def whole_rules(tiling: Tiling, chart: Chart) -> Iterator[WholeRule]:
    yield WholeRule("one White group", (tuple(sorted(obstructions(chart))),))
    if letters := [clue for clue in chart.clues if clue.kind == "letter"]:
        around = tuple(tuple(tiling.neighbours[clue.at]) for clue in letters)
        yield WholeRule("same parity", around, tuple(clue.values[0] for clue in letters))
