"""The facts for `rules.lp`."""

from collections.abc import Iterator
from itertools import pairwise

from stonefall.genres.kit.facts import fact
from stonefall.genres.trapezoids.board import rows
from stonefall.genres.trapezoids.clues import COUNTING, KINDS, bordered_regions, count_of
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    for clue in chart.clues:
        if clue.kind in COUNTING:
            key = f"{clue.kind}({clue.at})"
            yield fact("counts", key, count_of(clue))
            yield from (fact("scope", key, cell) for cell in KINDS[clue.kind].scope(tiling, clue))
        elif clue.kind == "letter":
            yield fact("letter", clue.at, *clue.values)
        elif clue.kind == "obstruction":
            yield fact("blocked", clue.at)
            for index, row in enumerate(rows(tiling)):
                onwards = row[row.index(clue.at) :] if clue.at in row else ()
                yield from (fact("ray", clue.at, index, *pair) for pair in pairwise(onwards))
    yield from (fact("wall", *wall) for wall in chart.walls)
    for index, group in enumerate(bordered_regions(tiling, chart)):
        yield fact("group", index)
        yield from (fact("needs_dark", index, cell) for cell in group)
