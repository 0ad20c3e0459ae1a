"""What a genre gives the rest of the program."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.steps import Step, Technique
from stonefall.puzzle.tiling import Tiling


@dataclass(frozen=True, slots=True)
class Fault:
    rule: str
    cells: tuple[int, ...]
    glyphs: tuple[int, ...] = ()
    """The clues that are not met, as places in the drawing's `glyphs`."""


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
class Figure:
    caption: str
    chart: Chart
    marks: Marks
    dropped: bool = False
    focus: tuple[int, ...] = ()
    step: Step | None = None
    """The step that can be taken from these marks."""


@dataclass(frozen=True, slots=True)
class Primer:
    """Charts that teach the genre. They are never raced."""

    example: Figure
    figures: tuple[Figure, ...]
    lesson: Chart | None = None
    """Small enough to be solved in front of the reader."""
    positions: Mapping[str, Figure] = field(default_factory=dict)
    """By a technique's name, a position in which it gives the next step."""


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
    credit: str
    """Where the genre comes from, and what is our reading."""
    primer: Callable[[], Primer]
    count_cells: Callable[[str], int]
    """Measures a size without building it. Raises ChartError for a size that the genre has not."""
    tiling: Callable[[str], Tiling]
    validate: Callable[[Chart], None]
    """Raises ChartError for clues that make no sense."""
    draw: Callable[[Chart], Drawing]
    check: Callable[[Chart, Marks], tuple[Fault, ...]]
    """At most one fault for each rule. Undecided cells count as unshaded, and pencil marks are ignored."""
    program: Callable[[Chart], str]
    """The rules and the chart, for clingo. It shares no code with `check`, so each tests the other."""
    difficulties: Callable[[str], tuple[str, ...]]
    """The grades of a size, easiest first. Raises ChartError for a size that cannot be generated."""
    attempt: Callable[[str, str, Random], Chart | None]
    """One bounded try at a chart of a size and grade."""
    grade: Callable[[Chart], str | None]
    steps: Callable[[Chart, Marks], Iterator[Step]] | None = None
    """How a person could go on from marks that are right so far."""
    techniques: tuple[Technique, ...] = ()
    """In the order in which to learn them."""
    inspect: Callable[[Chart, Marks], Landing] | None = None
