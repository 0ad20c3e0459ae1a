"""Drafts of Kropki Switch: every dot, a digit in every switch cell, and the fewest given digits."""

from random import Random

from stonefall.genres.kit.drafting import Draft, Solver, shuffled
from stonefall.genres.kit.givens import fewest_givens
from stonefall.genres.kropki_switch.board import layout_of
from stonefall.genres.kropki_switch.clues import dots_for, held
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DARK, DIGITS, digits_in
from stonefall.puzzle.tiling import Tiling

ID = "kropki-switch"

_MOST_GIVENS = 2


def draft(tiling: Tiling, size: str, rng: Random, solver: Solver) -> Draft | None:
    marks = solver.any_answer(Chart(ID, size), "drafting.", rng)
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
    givens = fewest_givens(solver.program(Chart(ID, size, clues=(*dots, *numbered))), digits, _MOST_GIVENS)
    return None if givens is None else Draft(shuffled(numbered, rng), kept=dots + givens)
