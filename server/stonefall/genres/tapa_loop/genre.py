"""The genre, put together."""

from stonefall.genres.kit.clue_removal import from_draft
from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import dark_share
from stonefall.genres.tapa_loop.board import BOARDS
from stonefall.genres.tapa_loop.check import check
from stonefall.genres.tapa_loop.clues import KINDS
from stonefall.genres.tapa_loop.generate import draft
from stonefall.genres.tapa_loop.local_rules import local_rules
from stonefall.genres.tapa_loop.program import facts
from stonefall.genres.tapa_loop.steps import TECHNIQUES, reasoner
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.faults import of_shading
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.whole_rules import WholeRule

TAPA_LOOP = Genre(
    package=__package__,
    id="tapa-loop",
    name="Rhombile Tapa Loop",
    rules=(
        "Shade one closed loop, in which every Dark cell has exactly two Dark neighbours.",
        "Where just three cells meet at a corner, they are not all Dark.",
        "A clue's window is its own cell and all that share a corner with it. A clue cell may be Dark.",
        "The numbers are the sizes of the Dark groups within the window, in any order.",
        "Every other cell is White.",
    ),
    credit="Tapa-Loop is Serkan Yürekli's, and this transparent form on rhombi is from the "
    "Kaleidoscope series. That a window holds the clue's own cell is our reading, "
    "and the usual outlines are ours.",
    faults={
        "wrong-window": "A clue does not match the groups in its window.",
        "full-corner": "All three cells at a corner are Dark.",
        "loose-end": "A Dark cell does not have exactly two Dark neighbours.",
        "one-loop": "The Dark cells are not one loop.",
    },
    boards=NamedBoards("Rhombile Tapa Loop", BOARDS),
    kinds=KINDS,
    find_faults=of_shading(check),
    local_rules=local_rules,
    whole_rules=lambda *_: [WholeRule("one Dark group")],
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=from_draft,
    draft=draft,
    firm_marks=dark_share(0.49, 0.62),
    trace="loop",
)
