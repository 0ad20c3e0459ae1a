"""New charts: every dot, and as few digits in squares and switches as the grade allows."""

from dataclasses import replace

from stonefall.genres.kit.choosing import any_answer, few
from stonefall.genres.kit.clue_removal import shuffled
from stonefall.genres.kropki_switch.board import layout_of
from stonefall.genres.kropki_switch.clues import dots_for, dots_on, held
from stonefall.genres.kropki_switch.program import WITH_DOTS_TO_COME
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import DARK, DIGITS, digits_in


def draft(genre: Genre, brief: Brief) -> Draft | None:
    """A missing dot is a clue too, so an answer may need more dots before it fits at all."""
    chart, rng = brief.chart, brief.rng
    layout, drawn = layout_of(genre.tiling(chart.size)), dots_on(chart)
    rules = WITH_DOTS_TO_COME if drawn or brief.is_plain else "drafting."
    if brief.is_plain:
        rules += f":- #count {{ C, D : unsuited(C, D) }} > {few(rng)}."
    marks = any_answer(genre, chart, rules, rng)
    if marks is None:
        return None
    digits = digits_in(marks)
    fitting = {edge: dots_for(digits[a], digits[b]) for edge, (a, b) in layout.pairs.items()}
    dots = [Clue(rng.choice(colours), e) for e, colours in fitting.items() if colours and e not in drawn]
    numbered = []
    for cell, triplets in layout.touched.items():
        # A Dark cell's triplets hold the same digits, so one in any of them is in all.
        inside = set().union(*(held(triplet, digits) for triplet in triplets))
        true = [digit for digit in DIGITS if (digit in inside) == (marks[cell] == DARK)]
        numbered.append(Clue("switch", cell, (rng.choice(true),)))
    # Given digits go first, so that the switches come to matter.
    givens = shuffled((Clue("digit", cell, (digit,)) for cell, digit in digits.items()), rng)
    return Draft(replace(chart, clues=(*chart.clues, *dots)), givens + shuffled(numbered, rng))
