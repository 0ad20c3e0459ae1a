"""What the genres with digits share: tools, given digits, and houses that hold every digit once."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.drawing import SHADING_TOOLS, Drawing, Tool
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.kinds import Kind, own_cell
from stonefall.puzzle.marks import DIGIT_BASE, DIGITS, UNDECIDED
from stonefall.puzzle.tiling import Tiling

_TOOLS = (
    Tool("digit", "Digit", DIGIT_BASE, ("n",), "digit"),
    Tool("pencil", "Pencil", 0, ("p",), "pencil"),
    # Digit keys write digits here, so they choose no tool.
    *(replace(tool, keys=tuple(filter(str.isalpha, tool.keys))) for tool in SHADING_TOOLS),
)
_ALL_PENCIL_MARKS = 2 ** len(DIGITS) - 1


def one_digit(clue: Clue) -> bool:
    return len(clue.values) == 1 and clue.values[0] in DIGITS


def given_digit(takes_digit: Callable[[Tiling, int], bool]) -> Kind:
    return Kind(
        "A given digit stays.",
        None,
        own_cell,
        lambda tiling, clue: one_digit(clue) and takes_digit(tiling, clue.at),
        lambda clue: DIGIT_BASE + clue.values[0],
        entry=ClueEntry("Digit", "number", min(DIGITS), max(DIGITS)),
    )


def with_digits(drawing: Drawing, houses: Iterable[Sequence[int]]) -> Drawing:
    digits, cells = {cell for house in houses for cell in house}, range(len(drawing.cells))
    highest = (DIGIT_BASE + max(DIGITS) if cell in digits else drawing.slots[cell] for cell in cells)
    pencil = (_ALL_PENCIL_MARKS if cell in digits and not drawing.given[cell] else 0 for cell in cells)
    return replace(
        drawing,
        tools=_TOOLS,
        digits=tuple(sorted(digits)),
        slots=(*highest, *pencil),
        given=drawing.given + (UNDECIDED,) * len(cells),
    )


def repeats(cells: Collection[int], digits: Mapping[int, int]) -> list[int]:
    counts = Counter(digits[cell] for cell in cells if cell in digits)
    return [cell for cell in cells if counts[digits.get(cell, 0)] > 1]


def check_houses(
    houses: Iterable[Sequence[int]], digits: Mapping[int, int], dark: Collection[int]
) -> list[int]:
    """The digits that repeat and the cells that are open. If there are none, a house that lacks a digit."""
    at_fault: list[int] = []
    for house in houses:
        wrong = repeats(house, digits) + [cell for cell in house if cell not in digits and cell not in dark]
        at_fault += wrong or (house if sum(cell in digits for cell in house) < len(DIGITS) else ())
    return at_fault
