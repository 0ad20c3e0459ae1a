"""The facts for `rules.lp`."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import group_total
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    for clue in chart.clues:
        for total in clue.values:
            yield from group_total(tiling, clue.at, tiling.neighbours[clue.at], total)
