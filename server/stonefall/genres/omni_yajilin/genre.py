"""The genre, put together."""

from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import one_for_each_open_cell
from stonefall.genres.omni_yajilin.board import BOARDS, decorate
from stonefall.genres.omni_yajilin.check import check
from stonefall.genres.omni_yajilin.clues import KINDS
from stonefall.genres.omni_yajilin.generate import draft, generate
from stonefall.genres.omni_yajilin.local_rules import local_rules
from stonefall.genres.omni_yajilin.program import facts
from stonefall.genres.omni_yajilin.steps import TECHNIQUES, reasoner
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.whole_rules import WholeRule

OMNI_YAJILIN = Genre(
    package=__package__,
    id="omni-yajilin",
    name="Omni-Yajilin",
    rules=(
        "Draw one loop from cell to cell, across their sides. It never enters a cell with a number.",
        "Every other cell is Dark, or else the loop passes through it once.",
        "Dark cells never share a side.",
        "A cell sends a ray across each of its sides, straight on through squares and hexagons. "
        "A ray ends at the rim, or in the first triangle that it enters. Nothing else stops it.",
        "A number counts the Dark cells on all of its rays.",
    ),
    on_screen=("Crosses and White are only notes.",),
    credit="Omni-Yajilin is from the Kaleidoscope series, and Yajilin is Nikoli's. It is our reading "
    "that Dark cells never share a side, as in Yajilin. The usual outlines are ours.",
    faults={
        "clue-cell": "A cell with a number is Dark, or on the loop.",
        "dark-line": "A line enters a Dark cell.",
        "two-lines": "A cell that is not Dark does not have exactly two lines.",
        "one-loop": "The lines are not one loop.",
        "wrong-count": "A number does not match the Dark cells on its rays.",
        "touching": "Dark cells share a side.",
    },
    boards=NamedBoards("Omni-Yajilin", BOARDS),
    kinds=KINDS,
    find_faults=check,
    local_rules=local_rules,
    whole_rules=lambda *_: [WholeRule("one loop")],
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=generate,
    draft=draft,
    firm_marks=one_for_each_open_cell,
    decorate=decorate,
)
