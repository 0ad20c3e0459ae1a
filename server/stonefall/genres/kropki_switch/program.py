"""The facts for `rules.lp`."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import fact, house_facts
from stonefall.genres.kropki_switch.board import layout_of
from stonefall.genres.kropki_switch.clues import dots_on
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling

WITH_DOTS_TO_COME = """drafting.
unsuited(C, D) :- pair(C, D, Dot), digit(C, X), not digit(D, Y) : suits(Dot, X, Y).
unsuited(C, D) :- pair(C, D, Dot), digit(D, X), not digit(C, Y) : suits(Dot, X, Y).
:- unsuited(C, D), not pair(C, D, none).
"""
"""The dots that are drawn hold, and a side with none may yet get one."""


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    layout, dots = layout_of(tiling), dots_on(chart)
    yield from house_facts(layout.blocks)
    yield from (
        fact("switch", index, cell) for index, switch in enumerate(layout.switches) for cell in switch
    )
    yield from (
        fact("pair", *pair, dots[edge].kind if edge in dots else "none")
        for edge, pair in layout.pairs.items()
    )
    names: dict[frozenset[int], int] = {}
    for cell, triplets in layout.touched.items():
        yield from (fact("touches", cell, names.setdefault(frozenset(t), len(names))) for t in triplets)
    yield from (fact("triplet", name, cell) for triplet, name in names.items() for cell in sorted(triplet))
    for index, link in enumerate(layout.links):
        yield from (fact("link", index, cell) for cell in link.cells)
        yield from (fact("side", index, names[frozenset(triplet)]) for triplet in link.triplets)
    yield from (fact("switch_digit", c.at, *c.values) for c in chart.clues if c.kind == "switch")
