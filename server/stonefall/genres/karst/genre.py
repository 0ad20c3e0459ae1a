"""The genre, put together."""

from stonefall.genres.karst.board import BOARDS, with_edge_notes
from stonefall.genres.karst.check import check
from stonefall.genres.karst.clues import KINDS
from stonefall.genres.karst.generate import draft
from stonefall.genres.karst.local_rules import local_rules
from stonefall.genres.karst.program import facts
from stonefall.genres.karst.steps import TECHNIQUES, reasoner
from stonefall.genres.kit.clue_removal import from_draft
from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import dark_share
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.faults import of_shading
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.whole_rules import WholeRule

KARST = Genre(
    package=__package__,
    id="karst",
    name="Karst",
    rules=(
        "Shade the inside of one closed wall. The wall may run along the rim, but never meets itself.",
        "A cell looks out across each of its sides, straight on through squares and hexagons.",
        "A look stops at the wall, at the rim, or in the first triangle that it enters.",
        "A number counts its own cell and all that it sees. It may lie inside or outside.",
        "Every other cell is White.",
    ),
    credit="Karst is from the Kaleidoscope series. The tiling and its usual outlines are our reading, "
    "and so is that the wall may follow the rim, and that a triangle which is reached counts.",
    faults={
        "one-wall": "The wall is not one loop.",
        "wall-meets": "The wall meets itself at a corner.",
        "wrong-count": "A number does not match what its cell sees.",
    },
    boards=NamedBoards("Karst", BOARDS),
    kinds=KINDS,
    find_faults=of_shading(check),
    local_rules=local_rules,
    whole_rules=lambda *_: [WholeRule("one wall")],
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=from_draft,
    draft=draft,
    firm_marks=dark_share(0.48, 0.68),
    trace="wall",
    decorate=with_edge_notes,
)
