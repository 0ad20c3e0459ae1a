"""A person's steps."""

from itertools import permutations

from stonefall.puzzle.around import neighbour_masks
from stonefall.puzzle.bits import around
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.reasoning.atoms import Shading
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.totals import Total, TotalSteps, total, ways_to_total
from stonefall.puzzle.reasoning.ways import few_ways, overlap
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import Tiling

_REACHED = Technique(
    "Total reached", "easy", 2, "Once a number has all its Dark cells, all that could join them is White."
)
_EVERY_CELL = Technique(
    "No cell to spare", "easy", 3, "If a number can reach just as many cells as it needs, they are all Dark."
)
_WAY_OUT = Technique(
    "The way out", "easy", 4, "If a number cannot get enough Dark cells without a cell, that cell is Dark."
)
_TOO_MANY = Technique(
    "Too many", "easy", 5, "A cell that would join too many Dark cells to a number is White."
)
_FEW_WAYS = Technique(
    "Few ways", "easy", 7, "If a number has only two or three ways left, mark what they have in common."
)
_TRY_WAYS = Technique(
    "Try the ways",
    "medium",
    10,
    "List a number's ways, drop those that break a number nearby, and mark what the rest have in common.",
)
TECHNIQUES = (_REACHED, _EVERY_CELL, _WAY_OUT, _TOO_MANY, _FEW_WAYS, _TRY_WAYS, WHAT_IF)

_STEPS = TotalSteps(_REACHED, _EVERY_CELL, _WAY_OUT, _TOO_MANY)


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    near = neighbour_masks(tiling)
    totals = [Total(near, near[c.at], size, f"this {size}", (c,)) for c in chart.clues for size in c.values]
    ways = {t: ways_to_total(t, f"complete this {t.size}") for t in totals}
    rules = [total(_STEPS, t) for t in totals]
    rules += (few_ways(technique, w) for technique in (_FEW_WAYS, _TRY_WAYS) for w in ways.values())
    for one, other in permutations(totals, 2):
        if (one.seeds | around(one.seeds, near)) & other.seeds:
            named = other._replace(subject=f"the {'other ' * (one.size == other.size)}{other.size}")
            rules.append(overlap(_TRY_WAYS, ways[one], total(_STEPS, named)))
    return Reasoner(Shading(len(near)), rules)
