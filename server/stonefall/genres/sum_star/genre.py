"""The genre, put together."""

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.sum_star import generate
from stonefall.genres.sum_star.board import BOARDS, decorate, layout_of
from stonefall.genres.sum_star.check import check
from stonefall.genres.sum_star.clues import KINDS
from stonefall.genres.sum_star.program import facts

SUM_STAR = defined_genre(
    Definition(
        package=__package__,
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
        boards=BOARDS,
        kinds=KINDS,
        check=check,
        facts=facts,
        draft=generate.draft,
        decorate=decorate,
        dead_ends=generate.dead_ends,
        board_figures=lambda tiling, _: {
            "A dodecagon holds each digit once, and four Dark cells.": layout_of(tiling).dodecagons[0]
        },
    )
)
