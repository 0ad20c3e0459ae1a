"""The genre, put together."""

from stonefall.genres.stostone import board, check, drop, generate, picture
from stonefall.genres.stostone.logic import explain
from stonefall.genres.stostone.primer import PRIMER
from stonefall.genres.stostone.program import program
from stonefall.puzzle.genre import Genre

STOSTONE = Genre(
    id=board.GENRE_ID,
    name="Sto-stone",
    sizes=("4x4", "6x4", "4x6", "6x6", "8x6", "6x8", "8x8", "10x8", "10x10"),
    default_size="6x6",
    rules=(
        "Shade one stone in every room: Dark cells joined through their sides.",
        "A number is the size of its room's stone. A room without one takes any size.",
        "Stones never touch across a wall. Corners may touch.",
        "When all stones drop straight down, they fill the bottom half exactly.",
        "Mark every other cell White to finish.",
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
    primer=lambda: PRIMER,
    count_cells=board.count_cells,
    tiling=board.tiling,
    validate=board.validate,
    draw=picture.draw,
    check=check.check,
    program=program,
    difficulties=generate.difficulties,
    attempt=generate.attempt,
    grade=explain.grade,
    steps=explain.steps,
    inspect=drop.drop,
)
