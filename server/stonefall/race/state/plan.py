"""Computer opponents, and what each will do. A plan is as secret as the answer."""

from collections.abc import Iterator
from typing import NamedTuple

from stonefall.puzzle.marks import Changes
from stonefall.race.state.options import Options


class PlannedMove(NamedTuple):
    ms: int
    """From the computer's start."""
    changes: Changes
    """With none, it is a drop."""


Plan = tuple[PlannedMove, ...]


class Bot(NamedTuple):
    id: str
    name: str
    level: int


def bots_of(options: Options) -> Iterator[Bot]:
    """The ids go by level, so that a computer keeps its points in a series when another is taken out."""
    for place, level in enumerate(options.bots):
        twins = options.bots[:place].count(level)
        label = f"{level}{chr(ord('a') + twins) if twins else ''}"
        yield Bot(f"bot-{label}", f"Computer {label}", level)
