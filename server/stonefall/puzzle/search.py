"""Finds a chart's answers with clingo."""

import clingo

from stonefall.puzzle.marks import WHITE, Marks


def answers(program: str, slots: int, most: int = 2) -> list[Marks]:
    """The program shows `mark(Slot, Value)`. A slot that it does not mention is White."""
    control = clingo.Control([str(most), "--warn=none"])
    control.add(program)
    control.ground()
    found = []
    with control.solve(yield_=True) as models:
        for model in models:
            marks = [WHITE] * slots
            for atom in model.symbols(shown=True):
                slot, value = atom.arguments
                marks[slot.number] = value.number
            found.append(tuple(marks))
    return found
