"""Kinds of clue, and the pieces that they are made from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from stonefall.puzzle.chart import ChartError, Clue, ClueError
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.marks import UNDECIDED
from stonefall.puzzle.tiling import Tiling


def all_cells(tiling: Tiling) -> Sequence[object]:
    return tiling.cells


def all_edges(tiling: Tiling) -> Sequence[object]:
    return tiling.edges


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of clue."""

    caption: str | None
    """Of its picture on the rules page."""
    glyph: Callable[[Tiling, Clue], Glyph] | None
    """None if the mark that it gives says all."""
    scope: Callable[[Tiling, Clue], Iterable[int]]
    """The cells that it speaks of."""
    accepts: Callable[[Tiling, Clue], bool]
    """Whether its values make sense."""
    fixes: int | Callable[[Clue], int] = UNDECIDED
    """The mark that it gives its cell."""
    places: Callable[[Tiling], Sequence[object]] = all_cells
    lit: bool = False
    """Its scope lights up while its cell has the focus."""
    counted: Callable[[Tiling, Clue, Dark], Iterable[int]] | None = None
    """The cells that its picture lights, if not its scope."""
    each_value_shown: bool = False
    """Its picture has a clue of each value, since they look different."""
    entry: ClueEntry = field(kw_only=True)
    """How the editor offers it."""

    def mark(self, clue: Clue) -> int:
        return self.fixes(clue) if callable(self.fixes) else self.fixes


def validate_clues(genre_name: str, kinds: Mapping[str, Kind], tiling: Tiling, clues: Iterable[Clue]) -> None:
    taken = set()
    for clue in clues:
        kind = kinds.get(clue.kind)
        if kind is None:
            raise ChartError(f"{genre_name} has the clues {', '.join(kinds)}, and no {clue.kind!r}.")
        if not 0 <= clue.at < len(kind.places(tiling)):
            raise ChartError(f"A {clue.kind} is at {clue.at}, which this board does not have.")
        if not kind.accepts(tiling, clue):
            values = list(clue.values[:9])
            raise ClueError(
                f"The {clue.kind} at {clue.at} cannot be there, or have the values {values}.", clue
            )
        if (kind.places, clue.at) in taken:
            raise ChartError(f"There are two clues in one place, at {clue.at}.")
        taken.add((kind.places, clue.at))


def one_number(least: int) -> Callable[[Tiling, Clue], bool]:
    return lambda tiling, clue: len(clue.values) == 1 and least <= clue.values[0] <= len(tiling.cells)


def no_values(_: Tiling, clue: Clue) -> bool:
    return not clue.values


def own_cell(_: Tiling, clue: Clue) -> list[int]:
    return [clue.at]


def number_glyph(tiling: Tiling, clue: Clue) -> Glyph:
    """As large as a triangle, a square or a hexagon has room for."""
    size = {3: 0.44, 4: 0.56, 6: 0.75}[len(tiling.cells[clue.at])]
    return Glyph(clue.kind, str(clue.values[0]), tiling.centres[clue.at], clue.at, size=size)
