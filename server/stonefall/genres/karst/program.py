"""The facts for `rules.lp`."""

from collections.abc import Iterator
from itertools import pairwise

from stonefall.genres.kit.facts import fact
from stonefall.puzzle.around import rays
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    for index, edge in enumerate(tiling.edges):
        yield fact("edge", index, *(*edge.cells, "beyond")[:2])
        yield from (fact("ends", index, vertex) for vertex in edge.ends)
    for clue in chart.clues:
        yield fact("number", clue.at, *clue.values)
        for ray in rays(tiling)[clue.at]:
            yield from (fact("ray", clue.at, *pair) for pair in pairwise((clue.at, *ray)))
