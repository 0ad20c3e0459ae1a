"""New charts."""

from random import Random

from stonefall.genres.kit.clue_removal import (
    shuffled,
    with_fewer_clues,
)
from stonefall.genres.kurotto.clues import counted
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.groups import groups

_DARK_SHARE = 0.45

_LARGEST_GROUP = 5

_EMPTY_CIRCLES = 3


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    tiling = genre.tiling(size)
    cells, dark = range(len(tiling.cells)), set[int]()
    for cell in rng.sample(cells, len(cells)):
        fits = max(map(len, groups(dark | {cell}, tiling.neighbours))) <= _LARGEST_GROUP
        if fits and len(dark) < _DARK_SHARE * len(cells):
            dark.add(cell)
    shapes = groups(dark, tiling.neighbours)
    numbers = shuffled(
        (Clue("number", c, (len(counted(tiling, c, shapes)),)) for c in cells if c not in dark), rng
    )
    spare = [Clue("circle", c.at) for c in numbers[:_EMPTY_CIRCLES]] + numbers[_EMPTY_CIRCLES:]
    return with_fewer_clues(genre, Chart(genre.id, size), spare, grade, rng)
