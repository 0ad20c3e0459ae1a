"""The genre, put together."""

from stonefall.genres.kit.definition import DEAD_ENDS, Definition
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.trapezoids import check, generate, program
from stonefall.genres.trapezoids.board import BOARDS
from stonefall.genres.trapezoids.clues import KINDS
from stonefall.puzzle.faults import of_shading

TRAPEZOIDS = defined_genre(
    Definition(
        package=__package__,
        id=generate.ID,
        name="Trapezoids",
        rules=(
            "Shade trapezoids of exactly three triangles. They may meet at corners, but not along sides.",
            "The White cells, apart from large dots, form one group.",
            "Every clue holds.",
        ),
        credit="Trapezoids is from the Kaleidoscope series. It is our reading that numbers sit on corners, "
        "that a circle counts only its neighbours, and that a large dot lies beside a White cell. "
        "The outline and sizes are ours.",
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
        boards=BOARDS,
        kinds=KINDS,
        check=of_shading(check.check),
        facts=program.facts,
        draft=generate.draft,
        # Even with no clue to spare, these charts are hardly ever hard.
        dead_ends=lambda _: {grade: DEAD_ENDS[grade] for grade in ("easy", "medium")},
        walls="No trapezoid crosses a border, though White cells connect. Each region has a Dark cell.",
    )
)
