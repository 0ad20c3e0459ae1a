"""Puts many questions to one grounded program, for as long as there is time."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from stonefall.puzzle.marks import DARK, DIGIT_BASE, LINE, WHITE, Changes

if TYPE_CHECKING:
    from clingo import Model, Symbol

_LOOK_UP_EVERY_S = 0.01


class TimeIsUp(Exception):
    pass


def literal(slot: int, mark: int, cells: int) -> str:
    """That a slot has a mark, in the atoms that every genre's program has."""
    if slot >= cells:
        return f"line({slot})" if mark == LINE else f"not line({slot})"
    if mark > DIGIT_BASE:
        return f"digit({slot},{mark - DIGIT_BASE})"
    return f"dark({slot})" if mark == DARK else f"not dark({slot})"


class Inquiry:
    """What the search learns from one question serves the next. Each raises TimeIsUp."""

    def __init__(self, program: str, has_time: Callable[[], bool], *options: str) -> None:
        # The server's own process checks boards, and never searches.
        import clingo

        self._has_time = has_time
        self._require_time()
        self._control = clingo.Control([*options, "--warn=none"])
        self._control.add(program)
        self._control.ground()

    def _solve(
        self, assumed: Sequence[int] = (), on_model: Callable[["Model"], None] | None = None
    ) -> list[int] | None:
        """None if there is an answer. Otherwise, those of the assumptions that rule all answers out."""
        self._require_time()
        with self._control.solve(assumed, on_model=on_model, async_=True) as search:
            while not search.wait(_LOOK_UP_EVERY_S):
                self._require_time()
            return None if search.get().satisfiable else list(search.core())

    def _require_time(self) -> None:
        if not self._has_time():
            raise TimeIsUp


class Agreement(Inquiry):
    """Finds the marks that all answers share. Each further answer has to lack one of those still shared."""

    def __init__(self, program: str, slots: int, has_time: Callable[[], bool]) -> None:
        blanks = f"#show mark(S, {WHITE}) : S = 0..{slots - 1}, not dark(S), not line(S), not digit(S, _)."
        super().__init__(program + blanks, has_time, "0", "--enum-mode=cautious")
        self._shared: Sequence[Symbol] | None = None

    def search(self) -> None:
        self._solve(on_model=self._note)

    def shared(self) -> Changes | None:
        """By the answers found so far. None if none has been."""
        if self._shared is None:
            return None
        return tuple(sorted((slot.number, mark.number) for slot, mark in (s.arguments for s in self._shared)))

    def _note(self, model: "Model") -> None:
        self._shared = model.symbols(shown=True)


class Switches(Inquiry):
    """For a program with the free atoms `on(0)`, `on(1)` and so on."""

    def __init__(self, program: str, has_time: Callable[[], bool]) -> None:
        super().__init__(program, has_time, "1")
        atoms = self._control.symbolic_atoms.by_signature("on", 1)
        self._literals = {atom.symbol.arguments[0].number: atom.literal for atom in atoms}

    def to_blame(self, on: Iterable[int], off: Iterable[int] = ()) -> list[int] | None:
        """None if there is an answer with the switches so. Otherwise, enough of `on` to rule one out."""
        assumed = {self._literals[switch]: switch for switch in on}
        core = self._solve([*assumed, *(-self._literals[switch] for switch in off)])
        return None if core is None else [switch for atom, switch in assumed.items() if atom in core]
