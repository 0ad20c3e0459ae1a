"""A person's steps."""

from functools import lru_cache

from stonefall.genres.omni_yajilin.board import atoms_of
from stonefall.puzzle.around import neighbour_masks, on_rays
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.reasoning.counts import Count, apart, count, count_pairs, ways_to_count_apart
from stonefall.puzzle.reasoning.loops import DEAD_ENDS, NARROWS, ONE_LOOP, WAYS_OUT, loop_rules
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.rule import Rule
from stonefall.puzzle.reasoning.ways import Ways, few_ways
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import TILINGS_KEPT, Tiling

_COUNT = Technique(
    "Counting",
    "easy",
    3,
    "A number that has all its Dark cells makes the rest of its rays White. "
    "One with no cell to spare makes them Dark.",
)
_APART = Technique(
    "Dark neighbours", "easy", 2, "The cells beside a Dark one are White, so the loop passes through them."
)
_FEW_WAYS = Technique(
    "Few ways",
    "easy",
    8,
    "Dark cells cannot touch, so a number may have only two or three ways. Mark what they have in common.",
)
_TWO_NUMBERS = Technique(
    "Two numbers",
    "medium",
    10,
    "What one number needs of the cells that it shares with another can settle the other's remaining cells.",
)
TECHNIQUES = (_COUNT, _APART, WAYS_OUT, DEAD_ENDS, NARROWS, _FEW_WAYS, ONE_LOOP, _TWO_NUMBERS, WHAT_IF)


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    numbered = mask_of(clue.at for clue in chart.clues)
    counts = [_count_of(tiling, clue) for clue in chart.clues]
    rules = [
        *_apart(tiling),
        *(count(_COUNT, counting) for counting in counts),
        *loop_rules(atoms_of(tiling), numbered),
        *(few_ways(_FEW_WAYS, _ways(tiling, counting)) for counting in counts),
        *count_pairs(_TWO_NUMBERS, counts),
    ]
    return Reasoner(atoms_of(tiling), rules)


@lru_cache(maxsize=TILINGS_KEPT)
def _apart(tiling: Tiling) -> list[Rule]:
    return [apart(_APART, cell, others) for cell, others in enumerate(neighbour_masks(tiling))]


@lru_cache(maxsize=2048)
def _count_of(tiling: Tiling, clue: Clue) -> Count:
    (number,) = clue.values
    return Count(mask_of(on_rays(tiling, clue.at)), number, number, str(number), (clue,), ("see", "sees"))


@lru_cache(maxsize=2048)
def _ways(tiling: Tiling, counting: Count) -> Ways:
    aim = f"give this {counting.name} its Dark cells with no two side by side"
    return ways_to_count_apart(counting, neighbour_masks(tiling), aim)
