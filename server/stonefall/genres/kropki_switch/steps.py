"""A person's steps. Those about switches are in `switch_steps.py`."""

from collections.abc import Iterator
from functools import cache, lru_cache

from stonefall.genres.kropki_switch import switch_steps
from stonefall.genres.kropki_switch.board import houses_of, layout_of
from stonefall.genres.kropki_switch.clues import dots_for, dots_on
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DIGITS
from stonefall.puzzle.reasoning.atoms import digits_of, set_of
from stonefall.puzzle.reasoning.houses import LAST_DIGIT, PAIRS
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.reasoning.wording import listed
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import TILINGS_KEPT, Tiling

_DOTS = Technique(
    "Dots",
    "easy",
    3,
    "Across a dot from a digit, at most two digits fit, and its block may have one of them already.",
)
_NO_DOT = Technique(
    "No dot",
    "easy",
    6,
    "With no dot between them, two digits do not differ by 1, and neither is double the other.",
)
_NOTES = Technique(
    "Note the digits",
    "medium",
    5,
    "Note what each square can still hold, by the dots and the missing dots around it.",
)
TECHNIQUES = (
    _DOTS,
    LAST_DIGIT,
    switch_steps.SWITCHES,
    _NO_DOT,
    switch_steps.LINKS,
    _NOTES,
    switch_steps.TRIPLETS,
    PAIRS,
    WHAT_IF,
)


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    dots, rules = dots_on(chart), list(_board_rules(tiling))
    for edge, (a, b) in layout_of(tiling).pairs.items():
        rules += (*_side(tiling, a, b, dots.get(edge)), *_side(tiling, b, a, dots.get(edge)))
    rules += (
        rule
        for clue in chart.clues
        if clue.kind == "switch"
        for rule in switch_steps.digit_rules(tiling, clue)
    )
    return Reasoner(houses_of(tiling).atoms, rules)


@lru_cache(maxsize=TILINGS_KEPT)
def _board_rules(tiling: Tiling) -> list[Rule]:
    # Only notes can leave a digit one place among several open squares of a block.
    return [*houses_of(tiling).rules(last_place=_NOTES), *switch_steps.board_rules(tiling)]


@cache
def _partners(digits: int, colour: str | None) -> int:
    def suits(a: int, b: int) -> bool:
        return colour in dots_for(a, b) if colour else a != b and not dots_for(a, b)

    return set_of([b for b in DIGITS if any(suits(a, b) for a in digits_of(digits))])


@lru_cache(maxsize=1024)
def _side(tiling: Tiling, known: int, cell: int, dot: Clue | None) -> tuple[Rule, Rule]:
    """What one square says of the next."""
    houses = houses_of(tiling)
    atoms, both, clues = houses.atoms, mask_of((known, cell)), (dot,) if dot else ()
    across = f"across this {dot.kind} dot" if dot else "with no dot between them"

    def apply(on: int, off: int) -> Iterator[Finding]:
        source = atoms.left(known, off)
        fits = _partners(source, dot.kind if dot else None)
        if not source or not atoms.left(cell, off) & ~fits:
            return
        if not atoms.left(cell, off) & fits:
            raise Contradiction(Words(f"No digits would fit the framed squares {across}.", both, both, clues))
        if source == atoms.ALL:
            reason = "No digit is half or double of 5, 7 or 9, so none of those lies at this black dot."
        else:
            beside = (
                f"the lit {source.bit_length()}"
                if atoms.held(known, on)
                else f"a square that is {listed(digits_of(source))}"
            )
            can = (
                f"is {listed(digits_of(fits))}"
                if dot
                else (
                    "is not "
                    f"{listed(digits_of(atoms.ALL & ~fits & ~(source if source.bit_count() == 1 else 0)))}"
                )
            )
            reason = f"Beside {beside}, {across}, the framed square {can}."
        yield Finding(_NOTES, 0, atoms.of((cell,), atoms.ALL & ~fits), Words(reason, both, 1 << cell, clues))

    scope = atoms.of((known, cell))
    beside_a_digit = Rule("easy", scope, lambda on, off: apply(on, off) if atoms.held(known, on) else ())
    return houses.placing(_DOTS if dot else _NO_DOT, beside_a_digit, (cell,)), Rule("medium", scope, apply)
