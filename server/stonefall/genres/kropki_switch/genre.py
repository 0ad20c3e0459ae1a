"""The genre, put together."""

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.kropki_switch import check, generate, program
from stonefall.genres.kropki_switch.board import BOARDS, decorate, layout_of, squares_of
from stonefall.genres.kropki_switch.clues import KINDS
from stonefall.puzzle.around import Cells
from stonefall.puzzle.marks import DARK, Marks
from stonefall.puzzle.tiling import Tiling


def board_figures(tiling: Tiling, marks: Marks) -> dict[str, Cells]:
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


KROPKI_SWITCH = defined_genre(
    Definition(
        package=__package__,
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
        boards=BOARDS,
        kinds=KINDS,
        check=check.check,
        facts=program.facts,
        draft=generate.draft,
        decorate=decorate,
        board_figures=board_figures,
    )
)
