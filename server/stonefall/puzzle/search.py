"""Finds a chart's answers with clingo. A program shows `mark(Slot, Value)`; other slots have 2."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stonefall.puzzle.marks import WHITE, Changes, Marks, with_changes

# clingo is loaded by the first search. The server's own process checks boards, and never searches.
if TYPE_CHECKING:
    import clingo


def answers(program: str, slots: int, most: int = 2) -> list[Marks]:
    return [with_changes((WHITE,) * slots, shown) for shown in _search(program, str(most))[0]]


def random_answer(program: str, slots: int, seed: int, most_dead_ends: int = 20_000) -> Marks | None:
    options = ("1", "--sign-def=rnd", "--rand-freq=0.5", f"--seed={seed}", f"--solve-limit={most_dead_ends}")
    return next((with_changes((WHITE,) * slots, shown) for shown in _search(program, *options)[0]), None)


def possible_marks(program: str) -> Changes:
    """Every mark that some answer shows."""
    # A search does not keep its control alive, so that needs a name.
    control = grounded(program, "0", "--enum-mode=brave")
    with control.solve(yield_=True) as models:
        # Each holds the marks of all before it.
        growing = [model.symbols(shown=True) for model in models]
    return _changes(growing[-1]) if growing else ()


def effort(program: str, most_dead_ends: int) -> int | None:
    """The dead ends that clingo meets in proving the answer unique, if it can within the limit."""
    found, control, exhausted = _search(program, "2", f"--solve-limit={most_dead_ends + 1}")
    dead_ends = int(control.statistics["solving"]["solvers"]["conflicts"])
    return dead_ends if exhausted and len(found) == 1 and dead_ends <= most_dead_ends else None


def grounded(program: str, *options: str) -> clingo.Control:
    import clingo

    control = clingo.Control([*options, "--warn=none"])
    control.add(program)
    control.ground()
    return control


def atom(name: str, *numbers: int) -> clingo.Symbol:
    import clingo

    return clingo.Function(name, list(map(clingo.Number, numbers)))


def shown_by(model: clingo.Model) -> Changes:
    return _changes(model.symbols(shown=True))


def _changes(marks: Sequence[clingo.Symbol]) -> Changes:
    return tuple((slot.number, value.number) for slot, value in (mark.arguments for mark in marks))


def _search(program: str, *options: str) -> tuple[list[Changes], clingo.Control, bool]:
    control = grounded(program, *options)
    with control.solve(yield_=True) as models:
        return [shown_by(model) for model in models], control, models.get().exhausted
