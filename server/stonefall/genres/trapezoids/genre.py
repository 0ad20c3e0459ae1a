"""The genre, put together."""

from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import dark_share
from stonefall.genres.trapezoids.board import BOARDS
from stonefall.genres.trapezoids.check import check
from stonefall.genres.trapezoids.clues import KINDS
from stonefall.genres.trapezoids.generate import draft, generate
from stonefall.genres.trapezoids.local_rules import local_rules, whole_rules
from stonefall.genres.trapezoids.program import facts
from stonefall.genres.trapezoids.steps import TECHNIQUES, reasoner
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.faults import of_shading
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.primer import detail

_WALLS = "No trapezoid crosses a border, though White cells connect. Each region has a Dark cell."

TRAPEZOIDS = Genre(
    package=__package__,
    id="trapezoids",
    name="Trapezoids",
    rules=(
        "Shade trapezoids of exactly three triangles. They may meet at corners, but not along sides.",
        "The White cells, apart from large dots, form one group.",
        "Every clue holds.",
        "Every other cell is White.",
    ),
    credit="Trapezoids is from the Kaleidoscope series. It is our reading that numbers sit on corners, "
    "that a circle counts only its neighbours, and that a large dot lies beside a White cell. "
    "The usual outlines are ours.",
    faults={
        "clue-cell": "A cell does not have the colour that its clue gives it.",
        "not-three": "A Dark group is not three cells.",
        "cut-off": "The White cells are not one group.",
        "wrong-number": "A number does not match the Dark cells at its corner.",
        "wrong-circle": "A circle has the wrong count of Dark neighbours.",
        "wrong-row": "A row has the wrong count of Dark cells.",
        "wrong-xor": "A small dot does not have exactly one Dark cell.",
        "wrong-letter": "The letters are not one kind for ends and the other for middles.",
        "touching": "Dark cells touch across a border.",
        "empty-region": "A region has no Dark cell.",
        "in-sight": "Two large dots in a row have no Dark cell between them.",
        "shut-in": "A large dot has no White cell beside it.",
    },
    boards=NamedBoards("Trapezoids", BOARDS),
    kinds=KINDS,
    find_faults=of_shading(check),
    local_rules=local_rules,
    whole_rules=whole_rules,
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=generate,
    draft=draft,
    firm_marks=dark_share(0.38, 0.45),
    has_walls=True,
    rule_figures=lambda genre, example: [detail(genre, example, _WALLS)],
    size_for_newcomers="small-numbers",
)
