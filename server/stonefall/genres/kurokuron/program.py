"""The facts for `rules.lp`."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import fact, group_total
from stonefall.genres.kit.regions import regions_of
from stonefall.genres.kurokuron.board import motions
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    yield from (fact("wall", *wall) for wall in chart.walls)
    for index, region in enumerate(regions_of(tiling, chart.walls)):
        yield from (fact("region", index, cell) for cell in region)
        for number, pairs in enumerate(motions(tiling, region)):
            yield from (fact("motion", index, number, *pair) for pair in pairs)
    for clue in chart.clues:
        yield from group_total(tiling, clue.at, clue.values[1:], clue.values[0])
