"""The facts for `rules.lp`."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import fact
from stonefall.genres.omni_yajilin.board import links
from stonefall.puzzle.around import on_rays
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    yield from (fact("link", slot, *link) for slot, link in enumerate(links(tiling), len(tiling.cells)))
    for clue in chart.clues:
        yield fact("clue", clue.at) + fact("number", clue.at, *clue.values)
        yield from (fact("ray", clue.at, cell) for cell in on_rays(tiling, clue.at))
