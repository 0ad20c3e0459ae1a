"""Rhombile Transparent Tapa Loop."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from math import sqrt
from random import Random

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.drafting import Draft, Solver, any_shading, shuffled
from stonefall.genres.kit.facts import fact
from stonefall.genres.kit.genre import defined_genre
from stonefall.puzzle.around import cells_at_vertices, windows
from stonefall.puzzle.bits import cells_of, mask_of, parts
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.faults import CellsAtFault, Dark, of_shading, with_their_cells
from stonefall.puzzle.groups import groups, strays
from stonefall.puzzle.kinds import Kind
from stonefall.puzzle.lattices import TRIPLE, hexagon, hexagonal, laid_out, sites
from stonefall.puzzle.tiling import Pair, Tiling

_ID = "tapa-loop"
_DARK_SHARE = 0.5


def _board(indexes: Iterable[Pair]) -> Tiling:
    hexagons = ((centre, hexagon(centre)) for centre in sites(indexes, sqrt(3)))
    return laid_out(([c, v[k], v[k + 1], v[(k + 2) % 6]] for c, v in hexagons for k in (0, 2, 4)), 1.15)


def _corners(tiling: Tiling) -> list[tuple[int, ...]]:
    return [cells for cells in cells_at_vertices(tiling) if len(cells) == 3]


def _sizes(tiling: Tiling, cell: int, dark: Dark) -> tuple[int, ...]:
    found = groups(dark.intersection(windows(tiling)[cell]), tiling.neighbours)
    return tuple(sorted(map(len, found))) or (0,)


def _check(tiling: Tiling, chart: Chart, dark: Dark) -> CellsAtFault:
    return {
        "wrong-window": with_their_cells(
            c for c in chart.clues if _sizes(tiling, c.at, dark) != tuple(sorted(c.values))
        ),
        "full-corner": (cell for corner in _corners(tiling) if dark.issuperset(corner) for cell in corner),
        "loose-end": (cell for cell in dark if len(dark.intersection(tiling.neighbours[cell])) != 2),
        "one-loop": strays(dark, tiling.neighbours) if dark else range(len(tiling.cells)),
    }


@cache
def _patterns(neighbours: tuple[int, ...]) -> dict[tuple[int, ...], list[int]]:
    """The fillings of a window in which no cell has three Dark neighbours, by their groups' sizes."""
    found: dict[tuple[int, ...], list[int]] = {}
    for dark in range(1 << len(neighbours)):
        if all((neighbours[cell] & dark).bit_count() <= 2 for cell in cells_of(dark)):
            sizes = sorted(part.bit_count() for part in parts(dark, neighbours))
            found.setdefault(tuple(sizes) or (0,), []).append(dark)
    return found


@cache
def _clue_facts(tiling: Tiling, clue: Clue) -> str:
    window = windows(tiling)[clue.at]
    within = tuple(
        mask_of(window.index(n) for n in tiling.neighbours[cell] if n in window) for cell in window
    )
    facts = [fact("window", clue.at, cell) for cell in window]
    for dark in _patterns(within).get(tuple(sorted(clue.values)), ()):
        facts += [
            fact("pattern", clue.at, dark),
            *(fact("shaded", clue.at, dark, window[i]) for i in cells_of(dark)),
        ]
    return "".join(facts)


def _facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    yield from (fact("corner", *corner) for corner in _corners(tiling))
    yield from (_clue_facts(tiling, clue) for clue in chart.clues)


def _draft(tiling: Tiling, size: str, rng: Random, solver: Solver) -> Draft | None:
    cells = range(len(tiling.cells))
    dark = any_shading(
        solver, Chart(_ID, size), f":- #count {{ C : dark(C) }} < {int(_DARK_SHARE * len(cells))}.", rng
    )
    if dark is None:
        return None
    # Four numbers would not fit a cell on a phone. Half of the rest are plenty, and quicker to weed out.
    clues = shuffled(
        (Clue("window", c, sizes) for c in cells if len(sizes := _sizes(tiling, c, dark)) < 4), rng
    )
    return Draft(clues[: len(cells) // 2])


def _glyph(tiling: Tiling, clue: Clue) -> Glyph:
    size = {1: 0.52, 2: 0.44, 3: 0.34}.get(len(clue.values), 0.25)
    return Glyph("window", " ".join(map(str, clue.values)), tiling.centres[clue.at], clue.at, size=size)


def _accepts(_: Tiling, clue: Clue) -> bool:
    return clue.values == (0,) or (0 < sum(clue.values) <= 11 and min(clue.values) > 0)


TAPA_LOOP = defined_genre(
    Definition(
        package=__name__,
        id=_ID,
        name="Rhombile Tapa Loop",
        rules=(
            "Shade one closed loop, in which every Dark cell has exactly two Dark neighbours.",
            "Where just three cells meet at a corner, they are not all Dark.",
            "A clue's window is its own cell and all that share a corner with it. A clue cell may be Dark.",
            "The numbers are the sizes of the Dark groups within the window, in any order.",
        ),
        credit="Tapa-Loop is Serkan Yürekli's, and this transparent form on rhombi is from the "
        "Kaleidoscope series. That a window holds the clue's own cell is our reading, "
        "and the outline and sizes are ours.",
        faults={
            "wrong-window": "A clue does not match the groups in its window.",
            "full-corner": "All three cells at a corner are Dark.",
            "loose-end": "A Dark cell does not have exactly two Dark neighbours.",
            "one-loop": "The Dark cells are not one loop.",
        },
        boards={
            "small": partial(_board, hexagonal(2)),
            "large": partial(_board, hexagonal(3)),
            "tiny": partial(_board, (*TRIPLE, (1, 1))),
        },
        kinds={
            "window": Kind(
                "A clue lists the groups within its window.",
                _glyph,
                lambda tiling, c: windows(tiling)[c.at],
                _accepts,
            )
        },
        check=of_shading(_check),
        facts=_facts,
        draft=_draft,
        trace="loop",
    )
)
