"""The genre, put together."""

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.kurokuron.board import BOARDS, ID
from stonefall.genres.kurokuron.check import check
from stonefall.genres.kurokuron.clues import KINDS
from stonefall.genres.kurokuron.generate import draft
from stonefall.genres.kurokuron.program import facts
from stonefall.puzzle.faults import of_shading

KUROKURON = defined_genre(
    Definition(
        package=__package__,
        id=ID,
        name="Hexagonal Kurokuron",
        rules=(
            "Shade exactly two shapes in every region. A shape is a group of Dark cells, or a single one.",
            "A region's two shapes are the same, though one may be turned or mirrored.",
            "Dark cells never touch across a border.",
            "An arrow points at a Dark cell, in a shape of that many cells. Its own cell is White.",
        ),
        credit="Kurokuron is Nikoli's, and its hexagonal form is from the Kaleidoscope series. "
        "The board's outline and sizes are ours.",
        faults={
            "clue-cell": "An arrow's cell is Dark.",
            "touching": "Dark cells touch across a border.",
            "two-shapes": "A region does not have exactly two shapes.",
            "unlike": "A region's two shapes differ.",
            "wrong-arrow": "An arrow does not point at a shape of its size.",
        },
        boards=BOARDS,
        kinds=KINDS,
        check=of_shading(check),
        facts=facts,
        draft=draft,
        walls="Each region holds two shapes that are the same.",
    )
)
