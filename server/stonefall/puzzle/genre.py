"""What a genre gives the rest of the program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.tiling import Tiling


@dataclass(frozen=True, slots=True)
class Fault:
    rule: str
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Piece:
    cells: tuple[int, ...]
    fall: int
    """In rows."""


@dataclass(frozen=True, slots=True)
class Landing:
    """Where a player's own pieces come to rest in a drop."""

    pieces: tuple[Piece, ...]
    filled: tuple[int, ...]
    gaps: tuple[int, ...]
    overflow: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Genre:
    id: str
    name: str
    sizes: tuple[str, ...]
    """The sizes on offer. An imported chart may have another."""
    default_size: str
    rules: tuple[str, ...]
    """The rules, as sentences for players."""
    faults: Mapping[str, str]
    """What each `Fault.rule` means, as a sentence for players."""
    example: tuple[Chart, Marks]
    """A solved chart to show beside the rules. It is never raced."""
    count_cells: Callable[[str], int]
    """Measures a size without building it. Raises ChartError for a size that the genre has not."""
    tiling: Callable[[str], Tiling]
    validate: Callable[[Chart], None]
    """Raises ChartError for clues that make no sense."""
    draw: Callable[[Chart], Drawing]
    check: Callable[[Chart, Marks], tuple[Fault, ...]]
    """At most one fault for each rule. Undecided cells count as unshaded."""
    inspect: Callable[[Chart, Marks], Landing] | None = None
