"""What a genre offers towards finishing a chart that a setter has begun."""

from dataclasses import dataclass
from random import Random

from stonefall.puzzle.chart import Chart, Clue


@dataclass(frozen=True, slots=True)
class Brief:
    chart: Chart
    """What is drawn so far. It may be nothing."""
    grade: str
    rng: Random
    is_plain: bool = False
    """Add little, however dull the answer. Otherwise aim for an answer such as the generator would choose."""


@dataclass(frozen=True, slots=True)
class Draft:
    chart: Chart
    """All that was drawn, and the walls and clues that the chosen answer relies on."""
    spare: tuple[Clue, ...] = ()
    """Further clues that hold in that answer. Any whose place is already taken is passed over."""
