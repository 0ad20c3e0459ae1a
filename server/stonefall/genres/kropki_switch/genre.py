"""The genre, put together."""

from stonefall.genres.kit.clue_removal import from_draft
from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import exactly
from stonefall.genres.kropki_switch.board import BOARDS, decorate, layout_of, squares_of
from stonefall.genres.kropki_switch.check import check
from stonefall.genres.kropki_switch.clues import KINDS
from stonefall.genres.kropki_switch.generate import draft
from stonefall.genres.kropki_switch.local_rules import local_rules
from stonefall.genres.kropki_switch.program import WITH_DOTS_TO_COME, facts
from stonefall.genres.kropki_switch.steps import TECHNIQUES, reasoner
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import DARK
from stonefall.puzzle.primer import detail
from stonefall.puzzle.yardstick import FirmMarks, is_firm


def _rule_figures(genre: Genre, example: Figure) -> list[Figure]:
    tiling, marks = genre.tiling(example.chart.size), example.marks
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
    return [detail(genre, example, caption, lit) for caption, lit in figures.items()]


def _firm_marks(drawing: Drawing) -> FirmMarks:
    """A digit in each square, and one Dark cell among the four of each switch."""
    squares = len(drawing.unshaded)
    return exactly(squares + (len(drawing.cells) - squares) // 4 - sum(map(is_firm, drawing.given)))


KROPKI_SWITCH = Genre(
    package=__package__,
    id="kropki-switch",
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
        "A digit in a Dark switch cell is in every triplet that it touches. In a White one, it is in none.",
        "The other switch cells are White.",
    ),
    on_screen=("Pencil marks are only notes.",),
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
    boards=NamedBoards("Kropki Switch", BOARDS),
    kinds=KINDS,
    find_faults=check,
    local_rules=local_rules,
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=from_draft,
    draft=draft,
    with_clues_to_come=WITH_DOTS_TO_COME,
    firm_marks=_firm_marks,
    decorate=decorate,
    rule_figures=_rule_figures,
)
