"""Hexagonal Kurokuron."""

from collections.abc import Iterator
from functools import partial
from math import atan2, degrees
from random import Random

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.drafting import Draft, Solver, any_shading, shuffled
from stonefall.genres.kit.facts import fact, group_total
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.kit.regions import grown_walls, regions_of
from stonefall.genres.kurokuron.board import congruent, honeycomb, motions
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.faults import CellsAtFault, Dark, of_shading, with_their_cells
from stonefall.puzzle.groups import group_sizes, groups, passages
from stonefall.puzzle.kinds import Kind
from stonefall.puzzle.lattices import hexagonal
from stonefall.puzzle.marks import WHITE
from stonefall.puzzle.tiling import Tiling

_ID = "kurokuron"
_CELLS_TO_A_REGION = 10
# Left alone, the solver would fill every region with two single cells.
_LARGER_SHAPES = """
reaches(R, N) :- region(R, _), N = 2..3, #count { C : member((R, 0), C) } >= N.
:- #count { R : region(R, _), not reaches(R, 2) } > 1.
:- not reaches(_, 3).
"""


def _check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    open_sides = passages(tiling, chart.walls)
    miscounted: list[int] = []
    unlike: list[int] = []
    for region in groups(range(len(tiling.cells)), open_sides):
        shapes = groups(dark.intersection(region), open_sides)
        if len(shapes) != 2:
            miscounted += region
        elif not congruent(tiling, *shapes):
            unlike += shapes[0] + shapes[1]
    size_at = group_sizes(dark, tiling.neighbours)
    return {
        "touching": (cell for wall in chart.walls if dark.issuperset(wall) for cell in wall),
        "two-shapes": miscounted,
        "unlike": unlike,
        "wrong-arrow": with_their_cells(
            clue for clue in chart.clues if size_at.get(clue.values[1]) != clue.values[0]
        ),
    }


def _facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    yield from (fact("wall", *wall) for wall in chart.walls)
    for index, region in enumerate(regions_of(tiling, chart.walls)):
        yield from (fact("region", index, cell) for cell in region)
        for number, pairs in enumerate(motions(tiling, region)):
            yield from (fact("motion", index, number, *pair) for pair in pairs)
    for clue in chart.clues:
        yield from group_total(tiling, clue.at, clue.values[1:], clue.values[0])


def _draft(tiling: Tiling, size: str, rng: Random, solver: Solver) -> Draft | None:
    cells = range(len(tiling.cells))
    walls = grown_walls(tiling, ([c] for c in rng.sample(cells, round(len(cells) / _CELLS_TO_A_REGION))), rng)
    dark = any_shading(solver, Chart(_ID, size, walls), _LARGER_SHAPES, rng)
    if dark is None:
        return None
    size_at = group_sizes(dark, tiling.neighbours)
    targets = {cell: [n for n in tiling.neighbours[cell] if n in dark] for cell in cells if cell not in dark}
    chosen = ((cell, rng.choice(options)) for cell, options in targets.items() if options)
    return Draft(shuffled((Clue("arrow", cell, (size_at[to], to)) for cell, to in chosen), rng), walls)


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    (x, y), (to_x, to_y) = tiling.centres[clue.at], tiling.centres[clue.values[1]]
    angle = round(degrees(atan2(to_y - y, to_x - x)))
    return Glyph("arrow", str(clue.values[0]), (x, y), clue.at, size=0.44, angle=angle)


def _accepts(tiling: Tiling, clue: Clue) -> bool:
    return len(clue.values) == 2 and clue.values[0] > 0 and clue.values[1] in tiling.neighbours[clue.at]


KUROKURON = defined_genre(
    Definition(
        package=__name__,
        id=_ID,
        name="Hexagonal Kurokuron",
        rules=(
            "Shade exactly two shapes in every region. A shape is a group of Dark cells, or a single one.",
            "A region's two shapes are the same, though one may be turned or mirrored.",
            "Dark cells never touch across a border.",
            "An arrow points at a Dark cell, in a shape of that many cells. Its own cell is White.",
        ),
        credit="Kurokuron is Nikoli's, and its hexagonal form is from the Kaleidoscope series. "
        "The board's outline and sizes are ours.",
        faults={
            "clue-cell": "An arrow's cell is Dark.",
            "touching": "Dark cells touch across a border.",
            "two-shapes": "A region does not have exactly two shapes.",
            "unlike": "A region's two shapes differ.",
            "wrong-arrow": "An arrow does not point at a shape of its size.",
        },
        boards={
            "small": partial(honeycomb, hexagonal(3)),
            "medium": partial(honeycomb, hexagonal(4)),
            "tiny": partial(honeycomb, [(a, b) for a in range(4) for b in range(3)]),
        },
        kinds={
            "arrow": Kind(
                "An arrow gives the size of the shape beside it.",
                _glyph,
                lambda _, c: c.values[1:],
                _accepts,
                WHITE,
            )
        },
        check=of_shading(_check),
        facts=_facts,
        draft=_draft,
        walls="Each region holds two shapes that are the same.",
    )
)
