"""The genre, put together."""

from stonefall.genres.kit.clue_removal import from_draft
from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import dark_share
from stonefall.genres.kurokuron.board import BOARDS
from stonefall.genres.kurokuron.check import check
from stonefall.genres.kurokuron.clues import KINDS
from stonefall.genres.kurokuron.generate import draft
from stonefall.genres.kurokuron.local_rules import local_rules
from stonefall.genres.kurokuron.program import facts
from stonefall.genres.kurokuron.steps import TECHNIQUES, reasoner
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.faults import of_shading
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.primer import detail

_WALLS = "Each region holds two shapes that are the same."

KUROKURON = Genre(
    package=__package__,
    id="kurokuron",
    name="Hexagonal Kurokuron",
    rules=(
        "Shade exactly two shapes in every region. A shape is a group of Dark cells, or a single one.",
        "A region's two shapes are the same, though one may be turned or mirrored.",
        "Dark cells never touch across a border.",
        "An arrow points at a Dark cell, in a shape of that many cells. Its own cell is White.",
        "Every other cell is White.",
    ),
    credit="Kurokuron is Nikoli's, and its hexagonal form is from the Kaleidoscope series. "
    "The usual outlines are ours.",
    faults={
        "clue-cell": "An arrow's cell is Dark.",
        "touching": "Dark cells touch across a border.",
        "two-shapes": "A region does not have exactly two shapes.",
        "unlike": "A region's two shapes differ.",
        "wrong-arrow": "An arrow does not point at a shape of its size.",
    },
    boards=NamedBoards("Hexagonal Kurokuron", BOARDS),
    kinds=KINDS,
    find_faults=of_shading(check),
    local_rules=local_rules,
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=from_draft,
    draft=draft,
    firm_marks=dark_share(0.4, 0.55),
    has_walls=True,
    rule_figures=lambda genre, example: [detail(genre, example, _WALLS)],
)
