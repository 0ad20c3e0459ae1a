"""New charts."""

from contextlib import suppress
from dataclasses import replace

from stonefall.genres.kit.choosing import any_shading
from stonefall.genres.kit.clue_removal import shuffled, undecided
from stonefall.genres.kit.regions import grown_walls, regions_of, with_gaps_closed
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.groups import group_sizes
from stonefall.puzzle.reasoning.rule import Contradiction
from stonefall.puzzle.tiling import Pair, Tiling

_CELLS_TO_A_REGION = 10
_LARGEST_REGION_KEPT = 16
_DIVIDING_TRIES = 40

# Left alone, the solver would fill every region with two single cells.
_LARGER_SHAPES = """
reaches(R, N) :- region(R, _), N = 2..3, #count { C : member((R, 0), C) } >= N.
:- #count { R : region(R, _), not reaches(R, 2) } > 1.
:- not reaches(_, 3).
"""


def draft(genre: Genre, brief: Brief) -> Draft | None:
    tiling, rng, chart = genre.tiling(brief.chart.size), brief.rng, _divided(genre, brief)
    dark = any_shading(genre, chart, "" if brief.is_plain else _LARGER_SHAPES, rng) if chart else None
    if chart is None or dark is None:
        return None
    cells, size_at = range(len(tiling.cells)), group_sizes(dark, tiling.neighbours)
    targets = {cell: [n for n in tiling.neighbours[cell] if n in dark] for cell in cells if cell not in dark}
    chosen = ((cell, rng.choice(options)) for cell, options in targets.items() if options)
    return Draft(chart, shuffled((Clue("arrow", cell, (size_at[to], to)) for cell, to in chosen), rng))


def _divided(genre: Genre, brief: Brief) -> Chart | None:
    """With regions against which the steps find nothing. They are far quicker to ask than clingo."""
    for _ in range(_DIVIDING_TRIES):
        chart = replace(brief.chart, walls=_walls(genre.tiling(brief.chart.size), brief))
        with suppress(Contradiction):
            if chart.clues:
                undecided(genre, chart, "medium")
            return chart
    return None


def _walls(tiling: Tiling, brief: Brief) -> tuple[Pair, ...]:
    drawn, rng = brief.chart.walls, brief.rng
    if drawn and rng.random() < 0.7:
        drawn = with_gaps_closed(tiling, drawn, rng)
    regions = regions_of(tiling, drawn)
    largest = _LARGEST_REGION_KEPT
    if brief.is_plain and len(regions) > 1:
        largest = rng.choice((_CELLS_TO_A_REGION + 2, largest, len(tiling.cells)))
    large = (region for region in regions if len(region) > largest)
    seeds = (c for cells in large for c in rng.sample(cells, max(2, round(len(cells) / _CELLS_TO_A_REGION))))
    return grown_walls(tiling, ([cell] for cell in seeds), rng, drawn)
