"""Finds a chart's answers with clingo. A program shows `mark(Slot, Value)`; other slots are White."""

import clingo

from stonefall.puzzle.marks import WHITE, Marks


def answers(program: str, slots: int, most: int = 2) -> list[Marks]:
    return _search(program, slots, str(most))[0]


def random_answer(program: str, slots: int, seed: int, most_dead_ends: int = 20_000) -> Marks | None:
    options = ("1", "--sign-def=rnd", "--rand-freq=0.5", f"--seed={seed}", f"--solve-limit={most_dead_ends}")
    return next(iter(_search(program, slots, *options)[0]), None)


def effort(program: str, slots: int, most_dead_ends: int) -> int | None:
    """The dead ends that clingo meets in proving the answer unique, if it can within the limit."""
    found, control, exhausted = _search(program, slots, "2", f"--solve-limit={most_dead_ends + 1}")
    dead_ends = int(control.statistics["solving"]["solvers"]["conflicts"])
    return dead_ends if exhausted and len(found) == 1 and dead_ends <= most_dead_ends else None


def _search(program: str, slots: int, *options: str) -> tuple[list[Marks], clingo.Control, bool]:
    control = clingo.Control([*options, "--warn=none"])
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
        return found, control, models.get().exhausted
