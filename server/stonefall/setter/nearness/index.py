"""Finds the originals of a copy among thousands of charts of one genre, in about the time of one.

Each chart has a bit. For each sign's number there is an integer with the bits of the charts that have it, so
one addition counts a sign for all of them.
"""

from collections import defaultdict
from collections.abc import Iterator, KeysView

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.setter.nearness.evidence import Laid, is_copy
from stonefall.setter.nearness.views import View, all_views, upright_views


class Index:
    def __init__(self) -> None:
        self._slots: dict[bytes, int] = {}
        self._charts: dict[int, Chart] = {}
        self._free: list[int] = []
        self._having: defaultdict[int, int] = defaultdict(int)
        self._by_cells: defaultdict[int, int] = defaultdict(int)
        """A large chart shares more by chance than a small one does in earnest, so they are kept apart."""

    def names(self) -> KeysView[bytes]:
        return self._slots.keys()

    def add(self, name: bytes, chart: Chart) -> None:
        self._flip(slot := self._free[-1] if self._free else len(self._slots), chart)
        self._slots[name], self._charts[slot] = slot, chart
        del self._free[-1:]

    def remove(self, name: bytes) -> None:
        self._free.append(slot := self._slots.pop(name))
        self._flip(slot, self._charts.pop(slot))

    def originals_of(self, copy: Chart) -> list[Chart]:
        if not self._slots:
            return []
        counts = [(view, self._count(view)) for view in all_views(copy)]
        return [chart for group in self._by_cells.values() for chart in self._among(group, copy, counts)]

    def _among(self, group: int, copy: Chart, counts: list[tuple[View, list[int]]]) -> Iterator[Chart]:
        """From the one that shares most, until one is no original."""
        size = group.bit_count()
        while group and counts:
            fits = ((*_highest(digits, group), view) for view, digits in counts)
            _, charts, view = max(fits, key=lambda fit: fit[0])
            chart = self._charts[slot := charts.bit_length() - 1]
            upright = upright_views(chart)
            if not (upright and is_copy(Laid(copy, view), Laid(chart, upright[view.anchor]), size)):
                return
            yield chart
            group ^= 1 << slot

    def _count(self, view: View) -> list[int]:
        """How many of its signs each chart has, as binary digits, lowest first."""
        digits = [0] * len(view.numbers).bit_length()
        for carry in map(self._having.get, view.numbers):
            place = 0
            while carry:
                digits[place], carry = digits[place] ^ carry, digits[place] & carry
                place += 1
        return digits

    def _flip(self, slot: int, chart: Chart) -> None:
        numbers = {number for view in upright_views(chart) for number in view.numbers}
        cells, bit = genre_named(chart.genre).count_cells(chart.size), 1 << slot
        for table, keys in ((self._having, numbers), (self._by_cells, {cells})):
            for key in keys:
                table[key] ^= bit
                if not table[key]:
                    del table[key]


def _highest(digits: list[int], charts: int) -> tuple[int, int]:
    """The highest count among these charts, and those that have it."""
    count = 0
    for digit in reversed(digits):
        leaders = charts & digit
        count, charts = 2 * count + bool(leaders), leaders or charts
    return count, charts
