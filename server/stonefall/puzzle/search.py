"""Finds a chart's answers with clingo. A program shows `mark(Slot, Value)`; other slots have 2."""

from stonefall.puzzle.marks import WHITE, Changes, Marks, with_changes


def answers(program: str, slots: int, most: int = 2) -> list[Marks]:
    return [with_changes((WHITE,) * slots, shown) for shown in _search(program, str(most), "--project=show")]


def random_answer(program: str, slots: int, seed: int, most_dead_ends: int = 20_000) -> Marks | None:
    options = ("1", "--sign-def=rnd", "--rand-freq=0.5", f"--seed={seed}", f"--solve-limit={most_dead_ends}")
    return next((with_changes((WHITE,) * slots, shown) for shown in _search(program, *options)), None)


def leaning_answer(program: str, slots: int, seed: int, most_dead_ends: int = 5_000) -> Marks | None:
    """Follows the program's `#heuristic` statements wherever its rules allow."""
    options = ("1", "--heuristic=Domain", f"--seed={seed}", f"--solve-limit={most_dead_ends}")
    return next((with_changes((WHITE,) * slots, shown) for shown in _search(program, *options)), None)


def _search(program: str, *options: str) -> list[Changes]:
    # The server's own process checks boards, and never searches.
    import clingo

    control = clingo.Control([*options, "--warn=none"])
    control.add(program)
    control.ground()
    with control.solve(yield_=True) as models:
        shown = ((mark.arguments for mark in model.symbols(shown=True)) for model in models)
        return [tuple((slot.number, value.number) for slot, value in marks) for marks in shown]
