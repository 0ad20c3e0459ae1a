"""A chart's signs as numbers, which are equal in two charts where the signs lie on each other."""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from math import pi
from typing import NamedTuple

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.kinds import all_cells

Sort = tuple[object, ...]
"""What a sign is, wherever it lies and however it is turned."""
WALL: Sort = ("wall",)

MOST_SIGNS = 200
_STEPS_PER_UNIT = 4
_SPAN = 2**12
_MIDDLE = _SPAN // 2 + 0.4137
"""The fraction keeps round coordinates away from the place where rounding flips."""
_ANCHORS = 4
_BEYOND_A_CENTRE = 0.3 * _STEPS_PER_UNIT


class Sign(NamedTuple):
    sort: Sort
    at: complex
    clue: Clue | None


class View(NamedTuple):
    """A chart in one position, measured from one of its anchors."""

    anchor: int
    numbers: Sequence[int]
    """One for each sign, in their order."""
    box: tuple[complex, complex]
    """The corners of the board."""

    def covers(self, other: "View") -> list[bool]:
        """For each sign of a view that lies on this one, whether it is within this board."""
        low, high = (corner + complex(_MIDDLE, _MIDDLE) for corner in self.box)
        left, right = int(low.real - _BEYOND_A_CENTRE), int(high.real + _BEYOND_A_CENTRE)
        top, bottom = int(low.imag - _BEYOND_A_CENTRE), int(high.imag + _BEYOND_A_CENTRE)
        return [top <= n % _SPAN <= bottom and left <= n // _SPAN % _SPAN <= right for n in other.numbers]


class _Motion(NamedTuple):
    turn: complex
    mirrors: bool

    def of(self, points: Iterable[complex]) -> list[complex]:
        turn = self.turn * _STEPS_PER_UNIT
        return [p.conjugate() * turn for p in points] if self.mirrors else [p * turn for p in points]


_UNMOVED = _Motion(1, mirrors=False)


@lru_cache(maxsize=256)
def signs_of(chart: Chart) -> tuple[Sign, ...]:
    """Of its core: the clues, and then the walls."""
    return _all_signs(core_of(chart))


@lru_cache(maxsize=8)
def core_of(chart: Chart) -> Chart:
    """A huge chart is known by the signs that are nearest to its middle, which bounds all work on it."""
    if len(chart.clues) + len(chart.walls) <= MOST_SIGNS:
        return chart
    centres = _centres(chart.genre, chart.size)
    middle = sum(centres) / len(centres)
    away = [round(abs(sign.at - middle), 2) for sign in _all_signs(chart)]
    too_far = sorted(away)[MOST_SIGNS]
    kept = [distance < too_far for distance in away]
    walls, clues = compress(chart.walls, kept[len(chart.clues) :]), compress(chart.clues, kept)
    return Chart(chart.genre, chart.size, tuple(walls), tuple(clues))


def _all_signs(chart: Chart) -> tuple[Sign, ...]:
    centres = _centres(chart.genre, chart.size)
    walls = (Sign(WALL, (centres[a] + centres[b]) / 2, None) for a, b in chart.walls)
    return (*(_sign(chart.genre, chart.size, clue) for clue in chart.clues), *walls)


@lru_cache(maxsize=256)
def upright_views(chart: Chart) -> tuple[View, ...]:
    """One for each anchor, or none for an empty chart."""
    return _views(chart, _UNMOVED)


@lru_cache(maxsize=8)
def all_views(chart: Chart) -> tuple[View, ...]:
    """Under every turn and mirroring of its lattice."""
    return tuple(view for motion in _motions(chart.genre) for view in _views(chart, motion))


def _views(chart: Chart, motion: _Motion) -> tuple[View, ...]:
    signs = signs_of(chart)
    if not signs:
        return ()
    points = motion.of(sign.at for sign in signs)
    first, last, low, high = _extremes(chart.genre, chart.size, motion)
    clues = [point for point, sign in zip(points, signs, strict=True) if sign.clue]
    sorts, views = [hash(sign.sort) % 2**30 * _ANCHORS for sign in signs], []
    for anchor, origin in enumerate((first, last, *_ends(clues or points))):
        x, y = _MIDDLE - origin.real, _MIDDLE - origin.imag
        numbers = [
            ((sort + anchor) * _SPAN + int(point.real + x)) * _SPAN + int(point.imag + y)
            for sort, point in zip(sorts, points, strict=True)
        ]
        views.append(View(anchor, numbers, (low - origin, high - origin)))
    return tuple(views)


@lru_cache(maxsize=4096)
def _sign(genre_id: str, size: str, clue: Clue) -> Sign:
    """Goes by the glyph, since a clue's values can be numbers of cells, which an outline changes."""
    genre = genre_named(genre_id)
    kind, centres = genre.kinds[clue.kind], _centres(genre_id, size)
    tiling = genre.tiling(size)
    glyph = kind.glyph(tiling, clue) if kind.glyph else None
    sort = (clue.kind, glyph.shape, *sorted(glyph.text.split())) if glyph else (clue.kind, *clue.values)
    if kind.places is all_cells:
        return Sign(sort, centres[clue.at], clue)
    # A row's number stands at one end, which a mirror would change.
    if glyph is None or glyph.angle is not None:
        cells = [centres[cell] for cell in kind.scope(tiling, clue)]
        return Sign(sort, sum(cells) / len(cells), clue)
    return Sign(sort, complex(*glyph.at), clue)


@lru_cache(maxsize=64)
def _centres(genre_id: str, size: str) -> tuple[complex, ...]:
    return tuple(complex(*centre) for centre in genre_named(genre_id).tiling(size).centres)


@lru_cache(maxsize=512)
def _extremes(genre_id: str, size: str, motion: _Motion) -> tuple[complex, complex, complex, complex]:
    """The first and the last cell, and the corners of the box round all."""
    centres = motion.of(_centres(genre_id, size))
    xs, ys = [centre.real for centre in centres], [centre.imag for centre in centres]
    return *_ends(centres), complex(min(xs), min(ys)), complex(max(xs), max(ys))


def _ends(points: list[complex]) -> tuple[complex, complex]:
    """The first and the last in reading order."""
    order = [point.imag * 317 + point.real for point in points]
    return points[order.index(min(order))], points[order.index(max(order))]


@lru_cache(maxsize=32)
def _motions(genre_id: str) -> tuple[_Motion, ...]:
    """A lattice turns in sixths if a step between neighbours is still one after such a turn."""
    genre = genre_named(genre_id)
    centres, tiling = _centres(genre_id, genre.default_size), genre.tiling(genre.default_size)
    steps = [centres[b] - centres[a] for a, around in enumerate(tiling.neighbours) for b in around]
    turns = 6 if any(abs(step - steps[0] * rect(1, pi / 3)) < 0.01 for step in steps) else 4
    return tuple(
        _Motion(rect(1, 2 * pi * turn / turns), mirrors) for mirrors in (False, True) for turn in range(turns)
    )
