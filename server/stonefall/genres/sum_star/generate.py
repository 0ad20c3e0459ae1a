"""New charts: an answer whose sums can be made in few ways, and as few givens as the grade allows."""

from math import exp, log
from random import Random

from stonefall.genres.kit.clue_removal import (
    any_answer,
    shuffled,
    with_fewer_clues,
)
from stonefall.genres.sum_star.board import StarLayout, layout_of
from stonefall.genres.sum_star.sums import ways
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import dark_cells, digits_in

_SWAPS_A_DODECAGON = 700
_WARMTH = 0.5
_REPEAT_COST = 5


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    tiling = genre.tiling(size)
    layout = layout_of(tiling)
    marks = any_answer(genre, Chart(genre.id, size), "", rng)
    if marks is None:
        return None
    digits = _telling(layout, digits_in(marks), rng)
    stars = {black: [digits[c] for c in star if c in digits] for black, star in layout.stars.items()}
    if any(len(set(held)) < len(held) for held in stars.values()):
        return None
    sums = [Clue("sum", black, (sum(held),)) for black, held in stars.items()]
    shade = [Clue("dark", cell) for cell in dark_cells(marks)]
    givens = [Clue("digit", cell, (digit,)) for cell, digit in digits.items()]
    return with_fewer_clues(
        genre, Chart(genre.id, size, (), tuple(sums)), shuffled(shade + givens, rng), grade, rng
    )


def _telling(layout: StarLayout, digits: dict[int, int], rng: Random) -> dict[int, int]:
    """Swaps digits within their dodecagons, by annealing, towards stars with no repeat and few ways."""
    houses = [[cell for cell in house if cell in digits] for house in layout.dodecagons]
    stars = [tuple(cell for cell in star if cell in digits) for star in layout.stars.values()]
    stars_at = {cell: {star for star in stars if cell in star} for cell in digits}

    def cost(star: tuple[int, ...]) -> float:
        held = [digits[cell] for cell in star]
        repeated = len(held) - len(set(held))
        return _REPEAT_COST * repeated if repeated else log(len(ways(sum(held), len(held))))

    swaps = _SWAPS_A_DODECAGON * len(houses)
    for left in range(swaps, 0, -1):
        a, b = rng.sample(rng.choice(houses), 2)
        changing = sorted(stars_at[a] ^ stars_at[b])
        before = sum(map(cost, changing))
        digits[a], digits[b] = digits[b], digits[a]
        gain = before - sum(map(cost, changing))
        if gain < 0 and rng.random() > exp(gain * swaps / (_WARMTH * left)):
            digits[a], digits[b] = digits[b], digits[a]
    return digits
