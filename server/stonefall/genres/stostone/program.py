"""A chart as a logic program."""

from importlib.resources import files
from itertools import pairwise

from stonefall.genres.stostone.board import layout_of
from stonefall.puzzle.chart import Chart

_RULES = files(__package__).joinpath("rules.lp").read_text(encoding="utf-8")


def program(chart: Chart, *, drop: bool = True) -> str:
    """Without `drop`, the stones need not fit, and each column need only be half Dark."""
    layout = layout_of(chart)
    facts = [f"width({layout.width})", f"half({layout.height // 2})", *(["drop"] if drop else [])]
    facts += (f"wall({a},{b})" for a, b in chart.walls)
    facts += (f"passage({cell},{other})" for cell, others in enumerate(layout.passages) for other in others)
    for index, region in enumerate(layout.regions):
        facts += (f"cell({cell},{index})" for cell in region.cells)
        facts += (f"next({a},{b})" for a, b in pairwise(region.cells))
        if region.number is not None:
            facts.append(f"number({index},{region.number})")
    return _RULES + ".".join(facts) + "."
