"""Omni-Yajilin."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.facts import fact
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.omni_yajilin import generate
from stonefall.genres.omni_yajilin.board import corner, drawn_links, links, rosettes
from stonefall.puzzle.around import on_rays
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import SHADING_TOOLS, Drawing, Tool
from stonefall.puzzle.faults import CellsAtFault, touching, with_their_cells
from stonefall.puzzle.groups import adjacency, strays
from stonefall.puzzle.kinds import Kind, number_glyph, one_number
from stonefall.puzzle.lattices import TRIPLE, hexagonal
from stonefall.puzzle.marks import CROSS, DARK, LINE, UNDECIDED, WHITE, Marks, dark_cells
from stonefall.puzzle.tiling import Tiling

_TOOLS = (
    Tool("line", "Line", LINE, ("3", "l"), "line"),
    Tool("cross", "Cross", CROSS, ("4", "x"), "line"),
    *SHADING_TOOLS,
)


def _check(tiling: Tiling, chart: Chart, marks: Marks) -> CellsAtFault:
    cells = range(len(tiling.cells))
    dark, clued = frozenset(dark_cells(marks[: len(cells)])), {clue.at for clue in chart.clues}
    partners = adjacency(len(cells), drawn_links(tiling, marks))
    drawn = [cell for cell in cells if partners[cell]]
    return {
        "clue-cell": with_their_cells(clue for clue in chart.clues if partners[clue.at]),
        "dark-line": [cell for cell in dark - clued if partners[cell]],
        "two-lines": [cell for cell in cells if cell not in dark | clued and len(partners[cell]) != 2],
        "one-loop": strays(drawn, partners) if drawn else cells,
        "wrong-count": with_their_cells(
            c for c in chart.clues if len(dark.intersection(on_rays(tiling, c.at))) != c.values[0]
        ),
        "touching": touching(tiling, dark),
    }


def _facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    yield from (fact("link", slot, *link) for slot, link in enumerate(links(tiling), len(tiling.cells)))
    for clue in chart.clues:
        yield fact("clue", clue.at) + fact("number", clue.at, *clue.values)
        yield from (fact("ray", clue.at, cell) for cell in on_rays(tiling, clue.at))


def _decorate(tiling: Tiling, drawing: Drawing) -> Drawing:
    closed = tuple(CROSS if drawing.given[a] or drawing.given[b] else UNDECIDED for a, b in links(tiling))
    return replace(
        drawing,
        links=links(tiling),
        slots=drawing.slots + (CROSS,) * len(closed),
        given=drawing.given + closed,
        tools=_TOOLS,
        fill=DARK,
    )


OMNI_YAJILIN = defined_genre(
    Definition(
        package=__name__,
        id=generate.ID,
        name="Omni-Yajilin",
        rules=(
            "Draw one loop from cell to cell, across their sides. It never enters a cell with a number.",
            "Every other cell is Dark, or else the loop passes through it once.",
            "Dark cells never share a side.",
            "A cell sends a ray across each of its sides, straight on through squares and hexagons. "
            "A ray ends at the rim, or in the first triangle that it enters. Nothing else stops it.",
            "A number counts the Dark cells on all of its rays.",
        ),
        finishing="Crosses and White are only notes.",
        credit="Omni-Yajilin is from the Kaleidoscope series, and Yajilin is Nikoli's. It is our reading "
        "that Dark cells never share a side, as in Yajilin. The outline and sizes are ours.",
        faults={
            "clue-cell": "A cell with a number is Dark, or on the loop.",
            "dark-line": "A line enters a Dark cell.",
            "two-lines": "A cell that is not Dark does not have exactly two lines.",
            "one-loop": "The lines are not one loop.",
            "wrong-count": "A number does not match the Dark cells on its rays.",
            "touching": "Dark cells share a side.",
        },
        boards={
            "small": partial(rosettes, hexagonal(0)),
            "large": partial(rosettes, TRIPLE),
            "tiny": corner,
        },
        kinds={
            "number": Kind(
                "A number counts the Dark cells on these rays.",
                number_glyph,
                lambda tiling, clue: on_rays(tiling, clue.at),
                one_number(0),
                WHITE,
                lit=True,
            )
        },
        check=_check,
        facts=_facts,
        draft=generate.draft,
        decorate=_decorate,
        dead_ends=generate.dead_ends,
    )
)
