"""A person's steps. Those about one star's sum are in `sums.py`."""

from collections.abc import Iterator
from functools import lru_cache

from stonefall.genres.sum_star import sums
from stonefall.genres.sum_star.board import layout_of
from stonefall.puzzle.around import Cells, neighbour_masks
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DIGITS
from stonefall.puzzle.reasoning.atoms import Digits, set_of
from stonefall.puzzle.reasoning.counts import Count, apart, count, ways_to_count_apart
from stonefall.puzzle.reasoning.houses import LAST_DIGIT, LAST_PLACE, PAIRS, Houses
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.rule import Finding, Rule, Words
from stonefall.puzzle.reasoning.ways import few_ways
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import Tiling

_APART = Technique(
    "Dark neighbours",
    "easy",
    2,
    "The cells beside a Dark one hold digits. Mark them White until you know which.",
)
_FOUR_DARK = Technique(
    "Four Dark cells", "easy", 4, "A dodecagon has four Dark cells, and no two of them touch."
)
_SHARED = Technique(
    "Star and dodecagon",
    "medium",
    12,
    "If a dodecagon has to have a digit within a star, the rest of that star cannot have it.",
)
TECHNIQUES = (_APART, _FOUR_DARK, sums.FINISH, LAST_DIGIT, LAST_PLACE, sums.SETS, _SHARED, PAIRS, WHAT_IF)

_DARK_CELLS = 4


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    return _reasoner(tiling, tuple(clue for clue in chart.clues if clue.kind == "sum"))


@lru_cache(maxsize=4)
def _reasoner(tiling: Tiling, clues: tuple[Clue, ...]) -> Reasoner:
    layout, near = layout_of(tiling), neighbour_masks(tiling)
    atoms = Digits(len(near), sorted(cell for house in layout.dodecagons for cell in house), never_dark=False)
    stars = {clue: layout.stars[clue.at] for clue in clues}
    houses = Houses(atoms, layout.dodecagons, "dodecagon", list(stars.values()), "star")
    rules = [*houses.rules(), *(apart(_APART, cell, near[cell]) for cell in atoms.taking_digits)]
    for house in layout.dodecagons:
        four = Count(mask_of(house), _DARK_CELLS, _DARK_CELLS, "dodecagon")
        ways = ways_to_count_apart(four, near, "give this dodecagon four Dark cells that do not touch")
        rules += (count(_FOUR_DARK, four), few_ways(_FOUR_DARK, ways))
        rules += (
            _shared(atoms, house, star, clue)
            for clue, star in stars.items()
            if set(star) > set(star) & set(house) != set()
        )
    rules += (rule for clue, star in stars.items() for rule in sums.rules(atoms, near, clue, star))
    return Reasoner(atoms, rules)


def _shared(atoms: Digits, house: Cells, star: Cells, clue: Clue) -> Rule:
    beyond, rest = [c for c in house if c not in star], [c for c in star if c not in house]
    places = {digit: (atoms.of(beyond, set_of([digit])), atoms.of(rest, set_of([digit]))) for digit in DIGITS}

    def apply(on: int, off: int) -> Iterator[Finding]:
        for digit, (elsewhere, barred) in places.items():
            if not elsewhere & ~off:
                reason = (
                    f"The lit dodecagon's {digit} has to be in a framed cell, "
                    f"so the rest of this {clue.values[0]}'s star has no {digit}."
                )
                yield Finding(
                    _SHARED, 0, barred, Words(reason, mask_of(house), mask_of(house) & mask_of(star), (clue,))
                )

    return Rule("medium", atoms.of((*beyond, *rest)), apply)
