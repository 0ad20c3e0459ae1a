"""The facts for `rules.lp`."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import fact
from stonefall.genres.trapezoids.clues import (
    COUNTING,
    KINDS,
    bordered_regions,
    count_of,
    obstructions,
    stretches,
)
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    for index, clue in enumerate(chart.clues):
        if clue.kind in COUNTING:
            yield fact("counts", index, count_of(clue))
            yield from (fact("scope", index, cell) for cell in KINDS[clue.kind].scope(tiling, clue))
        elif clue.kind == "letter":
            yield fact("letter", clue.at, *clue.values)
    blocked = obstructions(chart)
    yield from (fact("blocked", cell) for cell in sorted(blocked))
    yield from (fact("wall", *wall) for wall in chart.walls)
    between = [stretch[1:-1] for stretch in stretches(tiling, blocked)]
    for index, group in enumerate(bordered_regions(tiling, chart) + between):
        yield fact("group", index)
        yield from (fact("needs_dark", index, cell) for cell in group)
