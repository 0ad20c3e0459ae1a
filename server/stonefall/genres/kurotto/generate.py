"""New charts."""

from random import Random

from stonefall.genres.kit.choosing import shading_like
from stonefall.genres.kit.clue_removal import shuffled
from stonefall.genres.kurotto.clues import counted
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.groups import groups
from stonefall.puzzle.tiling import Tiling

_DARK_SHARE = 0.45

_LARGEST_GROUP = 5

_EMPTY_CIRCLES = 3


def draft(genre: Genre, brief: Brief) -> Draft | None:
    tiling, rng = genre.tiling(brief.chart.size), brief.rng
    dark = shading_like(genre, brief.chart, _small_groups(tiling, rng), rng)
    if dark is None:
        return None
    shapes = groups(dark, tiling.neighbours)
    white = (cell for cell in range(len(tiling.cells)) if cell not in dark)
    numbers = shuffled((Clue("number", c, (len(counted(tiling, c, shapes)),)) for c in white), rng)
    empty = 0 if brief.is_plain else _EMPTY_CIRCLES
    return Draft(brief.chart, (*(Clue("circle", c.at) for c in numbers[:empty]), *numbers[empty:]))


def _small_groups(tiling: Tiling, rng: Random) -> Dark:
    cells, dark = range(len(tiling.cells)), set[int]()
    for cell in rng.sample(cells, len(cells)):
        fits = max(map(len, groups(dark | {cell}, tiling.neighbours))) <= _LARGEST_GROUP
        if fits and len(dark) < _DARK_SHARE * len(cells):
            dark.add(cell)
    return frozenset(dark)
