"""Kropki Switch."""

from dataclasses import replace
from functools import partial

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.digits import given_digit, one_digit, with_digits
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.kit.regions import outlines
from stonefall.genres.kropki_switch import check, generate
from stonefall.genres.kropki_switch.board import blocks, layout_of, squares_of
from stonefall.puzzle.around import Cells
from stonefall.puzzle.drawing import Drawing, Glyph, Light, Shape
from stonefall.puzzle.kinds import Kind, all_edges, number_glyph
from stonefall.puzzle.marks import DARK, Marks
from stonefall.puzzle.tiling import Tiling


def _decorate(tiling: Tiling, drawing: Drawing) -> Drawing:
    layout = layout_of(tiling)
    linked = {**layout.touched, **{cell: link.triplets for link in layout.links for cell in link.cells}}
    board = replace(
        drawing,
        walls=outlines(tiling, layout.blocks + layout.switches),
        unshaded=tuple(sorted(squares_of(layout.blocks))),
        lights=tuple(Light(cell, squares_of(triplets)) for cell, triplets in linked.items()),
    )
    return with_digits(board, layout.blocks)


def _board_figures(tiling: Tiling, marks: Marks) -> dict[str, Cells]:
    layout = layout_of(tiling)
    ways = {6: "A hexagon links these two triplets", 3: "A switch's tip links these two triplets"}
    figures = {"A switch. One of its four cells is Dark.": layout.switches[0]}
    for link in layout.links:
        way = (
            "Two triangles link these two triplets"
            if link.cells[1:]
            else ways[len(tiling.cells[link.cells[0]])]
        )
        dark = any(marks[cell] == DARK for cell in link.cells)
        effect = "With a Dark cell, they match." if dark else "With no Dark cell, they share no digit."
        figures.setdefault(f"{way}. {effect}", link.cells + squares_of(link.triplets))
    return figures


def _dot(caption: str, shape: Shape) -> Kind:
    return Kind(
        caption,
        lambda tiling, c: Glyph(f"{c.kind} dot", "", tiling.middle(tiling.edges[c.at]), None, shape, 0.16),
        lambda tiling, clue: tiling.edges[clue.at].cells,
        lambda tiling, clue: not clue.values and clue.at in layout_of(tiling).pairs,
        places=all_edges,
    )


KROPKI_SWITCH = defined_genre(
    Definition(
        package=__name__,
        id=generate.ID,
        name="Kropki Switch",
        rules=(
            "Each block of nine squares holds the digits 1 to 9 once. There is no rule for rows or columns.",
            "Digits differ by 1 across a white dot, and one is double the other across a black dot. "
            "With no dot, neither holds. Between 1 and 2 the dot may have either colour.",
            "A switch is a large triangle between two blocks: a hexagon and three small triangles. "
            "Exactly one of the four is Dark, and Dark cells never share a side.",
            "Where a switch cell lies beside a square, it touches a triplet: that square, and the two "
            "straight behind it.",
            "A cell that touches two triplets links them: the hexagon does, and the tip, where the blocks "
            "meet. Two small triangles that share a side link the triplets that they touch.",
            "If a cell of a link is Dark, its two triplets hold the same digits, in any order. "
            "If not, they share none.",
            "A digit in a Dark switch cell is in every triplet that it touches. "
            "In a White one, it is in none.",
        ),
        finishing="Mark the other switch cells White to finish. Pencil marks are only notes.",
        credit="Kropki Switch is from the Kaleidoscope series. The tiling and its sizes are our reading. "
        "So is which triplets a cell touches and links, that triplets which differ share no digit at all, "
        "and that digits may be given.",
        faults={
            "clue-cell": "A given digit has been changed.",
            "every-digit": "A block does not hold each digit once.",
            "wrong-dot": "Two digits do not suit the dot between them.",
            "missing-dot": "Two digits would need a dot, and have none.",
            "one-dark": "A switch does not have exactly one Dark cell.",
            "touching": "Dark cells share a side.",
            "unlike": "The triplets of a Dark link differ.",
            "shared": "The triplets of a White link share a digit.",
            "switch-digit": "A switch cell's digit does not suit the triplets that it touches.",
        },
        boards={
            "small": partial(blocks, 2, 2),
            "large": partial(blocks, 3, 2),
            "tiny": partial(blocks, 2, 1),
        },
        kinds={
            "white": _dot("Across a white dot, digits differ by 1.", "badge"),
            "black": _dot("Across a black dot, one digit is double the other.", "dot"),
            "switch": Kind(
                "This digit is in each lit triplet if its cell is Dark, and in none if it is White.",
                number_glyph,
                lambda tiling, clue: squares_of(layout_of(tiling).touched[clue.at]),
                lambda tiling, clue: one_digit(clue) and clue.at in layout_of(tiling).touched,
            ),
            "digit": given_digit(lambda tiling, cell: cell not in layout_of(tiling).touched),
        },
        check=check.check,
        facts=check.facts,
        draft=generate.draft,
        decorate=_decorate,
        board_figures=_board_figures,
    )
)
