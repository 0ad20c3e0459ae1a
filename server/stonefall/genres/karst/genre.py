"""The genre, put together."""

from stonefall.genres.karst.board import BOARDS
from stonefall.genres.karst.check import check
from stonefall.genres.karst.clues import KINDS
from stonefall.genres.karst.generate import draft
from stonefall.genres.karst.program import facts
from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.genre import defined_genre
from stonefall.puzzle.faults import of_shading

KARST = defined_genre(
    Definition(
        package=__package__,
        id="karst",
        name="Karst",
        rules=(
            "Shade the inside of one closed wall. The wall may run along the rim, but never meets itself.",
            "A cell looks out across each of its sides, straight on through squares and hexagons.",
            "A look stops at the wall, at the rim, or in the first triangle that it enters.",
            "A number counts its own cell and all that it sees. It may lie inside or outside.",
        ),
        credit="Karst is from the Kaleidoscope series. The tiling, its outline and sizes are our reading, "
        "and so is that the wall may follow the rim, and that a triangle which is reached counts.",
        faults={
            "one-wall": "The wall is not one loop.",
            "wall-meets": "The wall meets itself at a corner.",
            "wrong-count": "A number does not match what its cell sees.",
        },
        boards=BOARDS,
        kinds=KINDS,
        check=of_shading(check),
        facts=facts,
        draft=draft,
        trace="wall",
    )
)
