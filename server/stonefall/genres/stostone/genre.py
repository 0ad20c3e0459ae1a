"""The genre, put together."""

from stonefall.genres.kit.firm_marks import exactly
from stonefall.genres.stostone.board import GENRE_ID, Grids, decorate
from stonefall.genres.stostone.check import check
from stonefall.genres.stostone.clues import KINDS, validate
from stonefall.genres.stostone.draft import draft
from stonefall.genres.stostone.drop import drop
from stonefall.genres.stostone.figures import FIGURES
from stonefall.genres.stostone.generate import generate
from stonefall.genres.stostone.local_rules import local_rules
from stonefall.genres.stostone.program import program
from stonefall.genres.stostone.steps import TECHNIQUES, reasoner
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.whole_rules import WholeRule

STOSTONE = Genre(
    package=__package__,
    id=GENRE_ID,
    name="Sto-stone",
    rules=(
        "Shade one stone in every room: Dark cells joined through their sides.",
        "A number is the size of its room's stone. A room without one takes any size.",
        "Stones never touch across a wall. Corners may touch.",
        "When all stones drop straight down, they fill the bottom half exactly.",
        "Every other cell is White.",
    ),
    faults={
        "empty-room": "A room has no stone.",
        "split": "A room has more than one stone.",
        "wrong-size": "A stone does not match its room's number.",
        "touching": "Dark cells touch across a wall.",
        "overflow": "After the drop, something lies in the top half.",
        "gap": "After the drop, the bottom half has a gap.",
    },
    credit="Sto-stone is Nikoli's.",
    boards=Grids(),
    kinds=KINDS,
    find_faults=check,
    local_rules=local_rules,
    whole_rules=lambda *_: [WholeRule("lands")],
    logic=lambda _, chart: program(chart),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=generate,
    draft=draft,
    firm_marks=lambda drawing: exactly(len(drawing.cells) // 2),
    has_walls=True,
    decorate=decorate,
    rule_figures=lambda *_: FIGURES,
    validate_first=validate,
    inspect=drop,
)
