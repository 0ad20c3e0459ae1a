"""The genre, put together."""

from collections.abc import Iterator

from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import one_for_each_open_cell
from stonefall.genres.sum_star.board import BOARDS, decorate, layout_of
from stonefall.genres.sum_star.check import check
from stonefall.genres.sum_star.clues import KINDS
from stonefall.genres.sum_star.generate import draft, generate
from stonefall.genres.sum_star.local_rules import local_rules
from stonefall.genres.sum_star.program import facts
from stonefall.genres.sum_star.steps import TECHNIQUES, reasoner
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.primer import detail


def _rule_figures(genre: Genre, example: Figure) -> Iterator[Figure]:
    dodecagon = layout_of(genre.tiling(example.chart.size)).dodecagons[0]
    yield detail(genre, example, "A dodecagon holds each digit once, and four Dark cells.", dodecagon)


SUM_STAR = Genre(
    package=__package__,
    id="sum-star",
    name="Sum Star",
    rules=(
        "Each dodecagon of 13 cells holds the digits 1 to 9 once, and four Dark cells.",
        "Dark cells never share a side, even across dodecagons. Black triangles do not count as Dark.",
        "A black triangle's star is the cells that share a corner with it.",
        "If the triangle has a number, the digits in its star are all different and add up to it.",
    ),
    on_screen=("Pencil marks and White are only notes.",),
    credit="Sum Star is from the Kaleidoscope series. It is our reading that dodecagons meet triangle "
    "against triangle, that a black triangle stands on every square, that a blank one says nothing, and "
    "that digits and Dark cells may be given. The usual outlines are ours.",
    faults={
        "clue-cell": "A given cell has been changed.",
        "every-digit": "A dodecagon does not hold each digit once.",
        "touching": "Dark cells share a side.",
        "star-repeat": "A digit repeats in a star with a sum.",
        "wrong-sum": "A star does not add up to its sum.",
    },
    boards=NamedBoards("Sum Star", BOARDS),
    kinds=KINDS,
    find_faults=check,
    local_rules=local_rules,
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=generate,
    draft=draft,
    firm_marks=one_for_each_open_cell,
    decorate=decorate,
    rule_figures=_rule_figures,
)
