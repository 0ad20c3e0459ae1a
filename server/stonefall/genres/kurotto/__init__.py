"""Cairo Pentagonal Kurotto."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import atan2, dist
from random import Random

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.drafting import Draft, shuffled
from stonefall.genres.kit.facts import group_total
from stonefall.genres.kit.genre import defined_genre
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.faults import CellsAtFault, Dark, of_shading, with_their_cells
from stonefall.puzzle.groups import groups
from stonefall.puzzle.kinds import Kind, no_values, one_number, own_cell
from stonefall.puzzle.lattices import laid_out
from stonefall.puzzle.marks import WHITE
from stonefall.puzzle.tiling import Point, Tiling

_DARK_SHARE = 0.45
_LARGEST_GROUP = 5
_EMPTY_CIRCLES = 3


def cairo(side: int) -> Tiling:
    """A pentagon lies on each inner side of a scaffold of squares."""
    squares = list(product(range(side), repeat=2))
    bars = [
        (4 * i + 2 + d * ((i + j + 1) % 2), 4 * j + 2 + d * ((i + j) % 2))
        for i, j in squares
        for d in (-1, 1)
    ]

    def pentagon(start: Point, end: Point) -> list[Point]:
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        corners = [start, end, *(bar for bar in bars if dist(bar, (x, y)) < 2.5)]
        centre_x, centre_y = (sum(axis) / 5 for axis in zip(*corners, strict=True))
        return sorted(corners, key=lambda corner: atan2(corner[1] - centre_y, corner[0] - centre_x))

    upright = (pentagon((4 * i, 4 * j), (4 * i, 4 * j + 4)) for i, j in squares if i)
    level = (pentagon((4 * i, 4 * j), (4 * i + 4, 4 * j)) for i, j in squares if j)
    return laid_out([*upright, *level], 0.4)


def _counted(tiling: Tiling, cell: int, shapes: list[tuple[int, ...]]) -> list[int]:
    beside = set(tiling.neighbours[cell])
    return [other for shape in shapes if not beside.isdisjoint(shape) for other in shape]


def _check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    shapes = groups(dark, tiling.neighbours)
    wrong = (c for c in chart.clues if c.values and len(_counted(tiling, c.at, shapes)) != c.values[0])
    return {"wrong-total": with_their_cells(wrong)}


def _facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    for clue in chart.clues:
        for total in clue.values:
            yield from group_total(tiling, clue.at, tiling.neighbours[clue.at], total)


def _draft(tiling: Tiling, _size: str, rng: Random, _: object) -> Draft:
    cells, dark = range(len(tiling.cells)), set[int]()
    for cell in rng.sample(cells, len(cells)):
        fits = max(map(len, groups(dark | {cell}, tiling.neighbours))) <= _LARGEST_GROUP
        if fits and len(dark) < _DARK_SHARE * len(cells):
            dark.add(cell)
    shapes = groups(dark, tiling.neighbours)
    numbers = shuffled(
        (Clue("number", c, (len(_counted(tiling, c, shapes)),)) for c in cells if c not in dark), rng
    )
    return Draft([Clue("circle", c.at) for c in numbers[:_EMPTY_CIRCLES]] + numbers[_EMPTY_CIRCLES:])


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    return Glyph(clue.kind, "".join(map(str, clue.values)), tiling.centres[clue.at], clue.at, "ring", 0.42)


KUROTTO = defined_genre(
    Definition(
        package=__name__,
        id="kurotto",
        name="Cairo Kurotto",
        rules=(
            "Shade some cells. Circled cells stay White.",
            "A number is the total size of the Dark groups that share a side with its cell.",
        ),
        credit="Kurotto is Nikoli's, and its form on Cairo pentagons is from the Kaleidoscope series. "
        "The board's outline and sizes are ours.",
        faults={
            "clue-cell": "A circled cell is Dark.",
            "wrong-total": "A number does not match the groups beside it.",
        },
        boards={"small": partial(cairo, 5), "medium": partial(cairo, 6), "tiny": partial(cairo, 3)},
        kinds={
            "number": Kind(
                "A number adds up the whole groups beside it.",
                _glyph,
                lambda tiling, clue: tiling.neighbours[clue.at],
                one_number(0),
                WHITE,
            ),
            "circle": Kind("An empty circle is only White.", _glyph, own_cell, no_values, WHITE),
        },
        check=of_shading(_check),
        facts=_facts,
        draft=_draft,
    )
)
