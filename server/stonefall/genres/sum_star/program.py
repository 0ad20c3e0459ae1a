"""The facts for `rules.lp`."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import fact, house_facts
from stonefall.genres.sum_star.board import layout_of
from stonefall.genres.sum_star.sums import ways
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    layout = layout_of(tiling)
    yield from house_facts(layout.dodecagons)
    yield from (fact("black", cell) for cell in layout.stars)
    for clue in (clue for clue in chart.clues if clue.kind == "sum"):
        star = layout.stars[clue.at]
        yield fact("sum", clue.at, *clue.values)
        yield from (fact("star", clue.at, cell) for cell in star)
        # Of each three cells of a star, at most two are Dark.
        counts = range(len(star) // 3, len(star) + 1)
        for index, way in enumerate(way for count in counts for way in ways(clue.values[0], count)):
            yield fact("way", clue.at, index) + "".join(fact("part", clue.at, index, digit) for digit in way)
