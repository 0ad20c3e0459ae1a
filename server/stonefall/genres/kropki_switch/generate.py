"""New charts: every dot, and as few digits in squares and switches as the grade allows."""

from random import Random

from stonefall.genres.kit.clue_removal import (
    any_answer,
    shuffled,
    with_fewer_clues,
)
from stonefall.genres.kropki_switch.board import layout_of
from stonefall.genres.kropki_switch.clues import dots_for, held
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import DARK, DIGITS, digits_in


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    tiling = genre.tiling(size)
    marks = any_answer(genre, Chart(genre.id, size), "drafting.", rng)
    if marks is None:
        return None
    layout, digits = layout_of(tiling), digits_in(marks)
    fitting = {edge: dots_for(digits[a], digits[b]) for edge, (a, b) in layout.pairs.items()}
    dots = [Clue(rng.choice(colours), edge) for edge, colours in fitting.items() if colours]
    numbered = []
    for cell, triplets in layout.touched.items():
        # A Dark cell's triplets hold the same digits, so one in any of them is in all.
        inside = set().union(*(held(triplet, digits) for triplet in triplets))
        true = [digit for digit in DIGITS if (digit in inside) == (marks[cell] == DARK)]
        numbered.append(Clue("switch", cell, (rng.choice(true),)))
    # Given digits go first, so that the switches come to matter.
    spare = shuffled((Clue("digit", cell, (digit,)) for cell, digit in digits.items()), rng) + shuffled(
        numbered, rng
    )
    return with_fewer_clues(genre, Chart(genre.id, size, (), tuple(dots)), spare, grade, rng)
