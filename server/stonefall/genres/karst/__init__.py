"""Karst."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from math import exp, sqrt
from random import Random

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.drafting import Draft, shuffled
from stonefall.genres.kit.facts import fact
from stonefall.genres.kit.genre import defined_genre
from stonefall.puzzle.around import cells_at_vertices, on_rays, rays
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.faults import CellsAtFault, Dark, of_shading, with_their_cells
from stonefall.puzzle.groups import adjacency, strays
from stonefall.puzzle.kinds import Kind, number_glyph, one_number
from stonefall.puzzle.lattices import hexagon, hexagonal, laid_out, rim, sites
from stonefall.puzzle.tiling import Edge, Pair, Tiling

_FLIPS_PER_CELL = 15


def _board(indexes: Iterable[Pair]) -> Tiling:
    return laid_out((cell for at in sites(indexes, 1 + sqrt(3)) for cell in (hexagon(at), *rim(at))), 1.2)


def _wall(tiling: Tiling, inside: Dark) -> list[Edge]:
    return [
        edge
        for edge in tiling.edges
        if (edge.cells[0] in inside) != (edge.cells[-1] in inside and len(edge.cells) == 2)
    ]


def _check_wall(tiling: Tiling, inside: Dark) -> dict[str, list[int]]:
    wall = _wall(tiling, inside)
    along = adjacency(len(tiling.vertices), (edge.ends for edge in wall))
    meetings = Counter(vertex for edge in wall for vertex in edge.ends)
    at = cells_at_vertices(tiling)
    astray = set(strays(meetings, along))
    return {
        "one-wall": [c for edge in wall if edge.ends[0] in astray for c in edge.cells]
        if wall
        else list(range(len(tiling.cells))),
        "wall-meets": [cell for vertex, count in meetings.items() if count > 2 for cell in at[vertex]],
    }


def _seen(tiling: Tiling, cell: int, inside: Dark) -> int:
    count, side = 1, cell in inside
    for ray in rays(tiling)[cell]:
        for other in ray:
            if (other in inside) != side:
                break
            count += 1
    return count


def _check(tiling: Tiling, chart: Chart, inside: Dark) -> CellsAtFault:
    wrong = [clue for clue in chart.clues if _seen(tiling, clue.at, inside) != clue.values[0]]
    return {**_check_wall(tiling, inside), "wrong-count": with_their_cells(wrong)}


def _facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    for index, edge in enumerate(tiling.edges):
        yield fact("edge", index, *(*edge.cells, "beyond")[:2])
        yield from (fact("ends", index, vertex) for vertex in edge.ends)
    for clue in chart.clues:
        yield fact("number", clue.at, *clue.values)
        for ray in rays(tiling)[clue.at]:
            yield from (fact("ray", clue.at, *pair) for pair in pairwise((clue.at, *ray)))


def _draft(tiling: Tiling, _size: str, rng: Random, _: object) -> Draft:
    """Flips cells while the wall stays one loop, and favours a long wall."""
    cells = range(len(tiling.cells))
    inside = frozenset([len(cells) // 2])
    for cell in rng.choices(cells, k=_FLIPS_PER_CELL * len(cells)):
        alike = sum((other in inside) == (cell in inside) for other in tiling.neighbours[cell])
        unlike = len(tiling.neighbours[cell]) - alike
        if (
            unlike
            and rng.random() < exp(0.6 * (alike - unlike))
            and not any(_check_wall(tiling, inside ^ {cell}).values())
        ):
            inside ^= {cell}
    return Draft(shuffled((Clue("number", cell, (_seen(tiling, cell, inside),)) for cell in cells), rng))


KARST = defined_genre(
    Definition(
        package=__name__,
        id="karst",
        name="Karst",
        rules=(
            "Shade the inside of one closed wall. The wall may run along the rim, but never meets itself.",
            "A cell looks out across each of its sides, straight on through squares and hexagons.",
            "A look stops at the wall, at the rim, or in the first triangle that it enters.",
            "A number counts its own cell and all that it sees. It may lie inside or outside.",
        ),
        credit="Karst is from the Kaleidoscope series. The tiling, its outline and sizes are our reading, "
        "and so is that the wall may follow the rim, and that a triangle which is reached counts.",
        faults={
            "one-wall": "The wall is not one loop.",
            "wall-meets": "The wall meets itself at a corner.",
            "wrong-count": "A number does not match what its cell sees.",
        },
        boards={
            "small": partial(_board, hexagonal(1)),
            "large": partial(_board, hexagonal(2)),
            "tiny": partial(_board, hexagonal(0)),
        },
        kinds={
            "number": Kind(
                "A number counts along these lines, as far as the wall.",
                number_glyph,
                lambda tiling, clue: on_rays(tiling, clue.at),
                one_number(1),
                lit=True,
            )
        },
        check=of_shading(_check),
        facts=_facts,
        draft=_draft,
        trace="wall",
    )
)
