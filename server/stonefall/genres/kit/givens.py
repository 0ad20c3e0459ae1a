"""Finds the fewest given digits that leave one answer."""

from collections.abc import Mapping

from stonefall.genres.kit.facts import fact
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.marks import DIGIT_BASE
from stonefall.puzzle.search import atom, grounded, shown_by

_MOST_ROUNDS = 300

# The heuristic gives a rival that differs in few cells, and so says most about where a given must go.
_RIVALS = """
:- digit(C, D) : wanted(C, D).
#heuristic digit(C, D) : wanted(C, D). [1, true]
"""
_CHOICE = """
{ given(C) } :- wanted(C, _).
#minimize { 1, C : given(C) }.
#show.
#show mark(C, D) : given(C), wanted(C, D).
"""


def fewest_givens(program: str, digits: Mapping[int, int], most: int) -> list[Clue] | None:
    """`digits` must fix the rest of the answer. Gives None if it takes more than `most`, or too long.

    Some given has to tell the answer from each rival. So this takes turns: the fewest givens that rule out
    the rivals found so far, and then a rival that those givens allow.
    """
    wanted = "".join(fact("wanted", cell, digit) for cell, digit in digits.items())
    rivals = grounded(program + wanted + _RIVALS, "1", "--heuristic=Domain")
    choice = grounded(wanted + _CHOICE, "--opt-strategy=usc")
    for _ in range(_MOST_ROUNDS):
        with choice.solve(yield_=True) as models:
            givens = [shown_by(model) for model in models][-1]
        if len(givens) > most:
            return None
        assumed = [(atom("digit", cell, digit), True) for cell, digit in givens]
        with rivals.solve(assumed, yield_=True) as models:
            rival = next((dict(shown_by(model)) for model in models), None)
        if rival is None:
            return [Clue("digit", cell, (digit,)) for cell, digit in givens]
        differing = (cell for cell, digit in digits.items() if rival.get(cell) != DIGIT_BASE + digit)
        with choice.backend() as backend:
            backend.add_rule([], [-backend.add_atom(atom("given", cell)) for cell in differing])
    return None
