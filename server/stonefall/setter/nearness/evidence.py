"""Weighs what two charts share against what chance would give."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import compress
from math import comb, log2
from typing import NamedTuple

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, Clue
from stonefall.setter.nearness.views import View, all_views, signs_of, upright_views

LEAST_SHARE = 1 / 3
"""Of the original's signs, that a copy has."""
_LEAST_BITS = 19
"""Chance gives as much once in 2 to this power. These three are fitted to what `bench/nearness.py` counts."""
_BITS_A_STRAY = 3
"""Walls come in regions, so strangers share more than chance says. But they also have much that differs."""
_BITS_FOR_ALL_MISSING = 8
"""A setter passes through many sparse drafts, and each is another chance."""
_BITS_ONE_EDIT_AWAY = 12
"""On the same board. Such a chart is nearly the other even by chance, unless both are all but empty."""


class Laid(NamedTuple):
    chart: Chart
    view: View


def copies_of(original: Chart, charts: Iterable[Chart]) -> list[Chart]:
    """Those that are nearly it."""
    rivals = [chart for chart in charts if chart.genre == original.genre]
    laid = (_best_fit(original, chart) for chart in rivals)
    return [fit[1].chart for fit in laid if fit and is_copy(fit[1], fit[0], len(rivals))]


def originals_of(copy: Chart, charts: Iterable[Chart]) -> list[Chart]:
    """Those that it nearly is."""
    rivals = [chart for chart in charts if chart.genre == copy.genre]
    laid = (_best_fit(copy, chart) for chart in rivals)
    return [fit[1].chart for fit in laid if fit and is_copy(*fit, len(rivals))]


def stands_for(draft: Chart, chart: Chart, among: int) -> bool:
    """Whether it is a copy as it lies, on the same board."""
    own, other = upright_views(draft), upright_views(chart)
    return bool(own and other) and is_copy(Laid(draft, own[0]), Laid(chart, other[0]), among)


def is_copy(copy: Laid, original: Laid, among: int) -> bool:
    """The more charts it was picked from, the more it takes, since one of them will fit well by chance."""
    shared = set(copy.view.numbers).intersection(original.view.numbers)
    if len(shared) < LEAST_SHARE * len(original.view.numbers):
        return False
    if all(abs(a - b) < 0.1 for a, b in zip(copy.view.box, original.view.box, strict=True)):
        edits = max(len(copy.view.numbers), len(original.view.numbers)) - len(shared)
        if edits - _count_moved(shared, copy, original) <= 1:
            return not edits or _bits(shared, copy, original) >= _BITS_ONE_EDIT_AWAY
    missing = 1 - len(shared) / len(original.view.numbers)
    strays = sum(original.view.covers(copy.view)) - len(shared) if missing else 0
    needed = _LEAST_BITS + log2(among) + _BITS_FOR_ALL_MISSING * missing + _BITS_A_STRAY * max(0, strays - 1)
    return _bits(shared, *sorted((copy, original), key=_count_cells)) >= needed


def _count_moved(shared: set[int], *both: Laid) -> int:
    """Clues among walls that are the same but for their place. A link puts each in its room's first cell."""
    if not all(laid.chart.walls for laid in both):
        return 0
    signs = (zip(signs_of(chart), view.numbers, strict=True) for chart, view in both)
    own, other = (Counter(sign.sort for sign, n in each if sign.clue and n not in shared) for each in signs)
    return (own & other).total()


def _best_fit(moved: Chart, fixed: Chart) -> tuple[Laid, Laid] | None:
    views, upright = _with_sets(moved), upright_views(fixed)
    if not (views and upright):
        return None
    sets = [frozenset(view.numbers) for view in upright]
    best, _ = max(views, key=lambda each: len(each[1] & sets[each[0].anchor]))
    return Laid(moved, best), Laid(fixed, upright[best.anchor])


@lru_cache(maxsize=8)
def _with_sets(chart: Chart) -> list[tuple[View, frozenset[int]]]:
    return [(view, frozenset(view.numbers)) for view in all_views(chart)]


def _bits(shared: set[int], smaller: Laid, larger: Laid) -> float:
    """How unlikely it is that signs of each sort, strewn over the smaller board, would share so many."""
    signs, its_signs = signs_of(smaller.chart), signs_of(larger.chart)
    own = Counter(sign.sort for sign in signs)
    other = Counter(sign.sort for sign in compress(its_signs, smaller.view.covers(larger.view)))
    both = list(compress(signs, map(shared.__contains__, smaller.view.numbers)))
    examples, bits = {sign.sort: sign.clue for sign in both}, 0.0
    for sort, count in Counter(sign.sort for sign in both).items():
        a, b = own[sort], max(other[sort], count)
        places = max(_count_places(smaller.chart.genre, smaller.chart.size, examples[sort]), a, b)
        ways = sum(comb(a, k) * comb(places - a, b - k) for k in range(count, min(a, b) + 1))
        bits += log2(comb(places, b)) - log2(ways)
    # A sort of which none is shared, or few, might as well have been the one that is.
    return bits - log2(comb(len(own), len(examples)))


def _count_cells(laid: Laid) -> int:
    return genre_named(laid.chart.genre).count_cells(laid.chart.size)


@lru_cache(maxsize=1024)
def _count_places(genre_id: str, size: str, clue: Clue | None) -> int:
    """Where such a clue could be, or with none a wall."""
    genre = genre_named(genre_id)
    tiling = genre.tiling(size)
    if clue is None:
        return sum(len(edge.cells) == 2 for edge in tiling.edges)
    kind = genre.kinds[clue.kind]
    places = range(len(kind.places(tiling)))
    # An arrow names the cell beside it, so it is not accepted elsewhere as it stands.
    if kind.glyph and kind.glyph(tiling, clue).angle is not None:
        return len(places)
    return sum(kind.accepts(tiling, replace(clue, at=place)) for place in places)
