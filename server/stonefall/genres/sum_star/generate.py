"""New charts: an answer whose sums can be made in few ways, and as few givens as the grade allows."""

from dataclasses import replace
from math import exp, log
from random import Random

from stonefall.genres.kit.choosing import any_answer
from stonefall.genres.kit.clue_removal import (
    shuffled,
    with_fewer_clues,
)
from stonefall.genres.sum_star.board import StarLayout, layout_of
from stonefall.genres.sum_star.sums import ways
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import dark_cells, digits_in

_SWAPS_A_DODECAGON = 700
_WARMTH = 0.5
_REPEAT_COST = 5


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    """Only with a sum in every star."""
    found = draft(genre, Brief(Chart(genre.id, size), grade, rng))
    if found is None or len(found.chart.clues) < len(layout_of(genre.tiling(size)).stars):
        return None
    return with_fewer_clues(genre, found.chart, shuffled(found.spare, rng), grade, rng)


def draft(genre: Genre, brief: Brief) -> Draft | None:
    chart, layout = brief.chart, layout_of(genre.tiling(brief.chart.size))
    marks = any_answer(genre, chart, "", brief.rng)
    if marks is None:
        return None
    taken = {clue.at for clue in chart.clues}
    pinned = taken.union(*(layout.stars.get(cell, ()) for cell in taken))
    digits = _telling(layout, digits_in(marks), pinned, brief.rng)
    stars = {black: [digits[c] for c in star if c in digits] for black, star in layout.stars.items()}
    distinct = {black: held for black, held in stars.items() if len(set(held)) == len(held)}
    sums = [Clue("sum", black, (sum(held),)) for black, held in distinct.items() if black not in taken]
    shade = [Clue("dark", cell) for cell in dark_cells(marks)]
    givens = [Clue("digit", cell, (digit,)) for cell, digit in digits.items()]
    if brief.is_plain:
        return Draft(chart, (*sums, *shade, *givens))
    return Draft(replace(chart, clues=(*chart.clues, *sums)), (*shade, *givens))


def _telling(layout: StarLayout, digits: dict[int, int], pinned: set[int], rng: Random) -> dict[int, int]:
    """Swaps digits within their dodecagons, by annealing, towards stars with no repeat and few ways."""
    free = ([cell for cell in house if cell in digits and cell not in pinned] for house in layout.dodecagons)
    houses = [house for house in free if len(house) > 1]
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
