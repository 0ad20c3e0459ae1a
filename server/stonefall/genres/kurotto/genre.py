"""The genre, put together."""

from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.genre import defined_genre
from stonefall.genres.kurotto.board import BOARDS
from stonefall.genres.kurotto.check import check
from stonefall.genres.kurotto.clues import KINDS
from stonefall.genres.kurotto.generate import draft
from stonefall.genres.kurotto.program import facts
from stonefall.puzzle.faults import of_shading

KUROTTO = defined_genre(
    Definition(
        package=__package__,
        id="kurotto",
        name="Cairo Kurotto",
        rules=(
            "Shade some cells. Circled cells stay White.",
            "A number is the total size of the Dark groups that share a side with its cell.",
        ),
        credit="Kurotto is Nikoli's, and its form on Cairo pentagons is from the Kaleidoscope series. "
        "The board's outline and sizes are ours.",
        faults={
            "clue-cell": "A circled cell is Dark.",
            "wrong-total": "A number does not match the groups beside it.",
        },
        boards=BOARDS,
        kinds=KINDS,
        check=of_shading(check),
        facts=facts,
        draft=draft,
    )
)
