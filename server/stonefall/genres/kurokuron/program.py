"""The facts for `rules.lp`."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import fact, group_total
from stonefall.genres.kit.regions import regions_of
from stonefall.genres.kurokuron.board import images, motions
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling

MOST_CELLS_FOR_MOTIONS = 16
"""The list of a region's motions grows with the square of its size."""


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    yield from (fact("wall", *wall) for wall in chart.walls)
    for index, region in enumerate(regions_of(tiling, chart.walls)):
        yield from (fact("region", index, cell) for cell in region)
        if len(region) > MOST_CELLS_FOR_MOTIONS:
            yield from _turns_and_shifts(tiling, index, region)
            continue
        for number, pairs in enumerate(motions(tiling, region)):
            yield from (fact("motion", index, number, *pair) for pair in pairs)
    for clue in chart.clues:
        yield from group_total(tiling, clue.at, clue.values[1:], clue.values[0])


def _turns_and_shifts(tiling: Tiling, index: int, region: tuple[int, ...]) -> Iterator[str]:
    yield fact("large", index)
    placed = [[image[cell] for cell in region] for image in images(tiling)]
    lows = [(min(a for a, _ in places), min(b for _, b in places)) for places in placed]
    # Every image starts at 0 on both axes, which keeps the shifts few.
    placed = [[(a - low[0], b - low[1]) for a, b in places] for places, low in zip(placed, lows, strict=True)]
    for turn, places in enumerate(placed):
        yield from (fact("image", index, turn, c, *at) for c, at in zip(region, places, strict=True))
    for axis in (0, 1):
        span = max(at[axis] for places in placed for at in places)
        yield from (fact("shift", index, axis, by) for by in range(-span, span + 1))
