"""Sum Star."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.digits import check_houses, given_digit, repeats, with_digits
from stonefall.genres.kit.facts import fact, house_facts
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.kit.regions import outlines
from stonefall.genres.sum_star import generate
from stonefall.genres.sum_star.board import dodecagons, layout_of
from stonefall.genres.sum_star.sums import ways
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Drawing, Glyph
from stonefall.puzzle.faults import CellsAtFault, touching
from stonefall.puzzle.kinds import Kind, no_values, own_cell
from stonefall.puzzle.lattices import TRIPLE, hexagonal
from stonefall.puzzle.marks import DARK, DIGITS, WHITE, Marks, dark_cells, digits_in, with_changes
from stonefall.puzzle.tiling import Tiling


def _check(tiling: Tiling, chart: Chart, marks: Marks) -> CellsAtFault:
    layout, marks = layout_of(tiling), marks[: len(tiling.cells)]
    digits, dark = digits_in(marks), frozenset(dark_cells(marks))
    sums = [(clue, layout.stars[clue.at]) for clue in chart.clues if clue.kind == "sum"]
    repeated: list[int | Clue] = []
    missed: list[int | Clue] = []
    for clue, star in sums:
        if twice := repeats(star, digits):
            repeated += (clue, *twice)
        if sum(digits.get(cell, 0) for cell in star) != clue.values[0]:
            missed += (clue, *star)
    return {
        "every-digit": check_houses(layout.dodecagons, digits, dark),
        "touching": touching(tiling, dark),
        "star-repeat": repeated,
        "wrong-sum": missed,
    }


def _facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    layout = layout_of(tiling)
    yield from house_facts(layout.dodecagons)
    yield from (fact("black", cell) for cell in layout.stars)
    for clue in (clue for clue in chart.clues if clue.kind == "sum"):
        star = layout.stars[clue.at]
        yield fact("sum", clue.at, *clue.values)
        yield from (fact("star", clue.at, cell) for cell in star)
        # Of each three cells of a star, at most two are Dark.
        counts = range(len(star) // 3, len(star) + 1)
        for index, way in enumerate(way for count in counts for way in ways(clue.values[0], count)):
            yield fact("way", clue.at, index) + "".join(fact("part", clue.at, index, digit) for digit in way)


def _decorate(tiling: Tiling, drawing: Drawing) -> Drawing:
    layout = layout_of(tiling)
    board = replace(
        drawing,
        walls=outlines(tiling, layout.dodecagons),
        blocks=tuple(layout.stars),
        given=with_changes(drawing.given, tuple((cell, WHITE) for cell in layout.stars)),
        fill=DARK,
    )
    return with_digits(board, layout.dodecagons)


def _is_played(tiling: Tiling, cell: int) -> bool:
    return cell not in layout_of(tiling).stars


def _accepts_sum(tiling: Tiling, clue: Clue) -> bool:
    return not _is_played(tiling, clue.at) and len(clue.values) == 1 and 1 <= clue.values[0] <= sum(DIGITS)


SUM_STAR = defined_genre(
    Definition(
        package=__name__,
        id=generate.ID,
        name="Sum Star",
        rules=(
            "Each dodecagon of 13 cells holds the digits 1 to 9 once, and four Dark cells.",
            "Dark cells never share a side, even across dodecagons. Black triangles do not count as Dark.",
            "A black triangle's star is the cells that share a corner with it.",
            "If the triangle has a number, the digits in its star are all different and add up to it.",
        ),
        finishing="Pencil marks and White are only notes.",
        credit="Sum Star is from the Kaleidoscope series. It is our reading that dodecagons meet triangle "
        "against triangle, that a black triangle stands on every square, that a blank one says nothing, and "
        "that digits and Dark cells may be given. The outline and sizes are ours.",
        faults={
            "clue-cell": "A given cell has been changed.",
            "every-digit": "A dodecagon does not hold each digit once.",
            "touching": "Dark cells share a side.",
            "star-repeat": "A digit repeats in a star with a sum.",
            "wrong-sum": "A star does not add up to its sum.",
        },
        boards={
            "small": partial(dodecagons, TRIPLE),
            "large": partial(dodecagons, hexagonal(1)),
            "tiny": partial(dodecagons, hexagonal(0)),
        },
        kinds={
            "sum": Kind(
                "The digits of a star differ, and add up to its sum.",
                lambda tiling, c: Glyph("sum", str(c.values[0]), tiling.centres[c.at], c.at, size=0.46),
                lambda tiling, clue: layout_of(tiling).stars[clue.at],
                _accepts_sum,
                lit=True,
            ),
            "digit": given_digit(_is_played),
            "dark": Kind(
                "A cell with a dot is given as Dark.",
                lambda tiling, c: Glyph("given", "", tiling.centres[c.at], c.at, "dot", 0.1),
                own_cell,
                lambda tiling, clue: no_values(tiling, clue) and _is_played(tiling, clue.at),
                DARK,
            ),
        },
        check=_check,
        facts=_facts,
        draft=generate.draft,
        decorate=_decorate,
        dead_ends=generate.dead_ends,
        board_figures=lambda tiling, _: {
            "A dodecagon holds each digit once, and four Dark cells.": layout_of(tiling).dodecagons[0]
        },
    )
)
