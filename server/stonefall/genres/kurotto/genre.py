"""The genre, put together."""

from stonefall.genres.kit.clue_removal import from_draft
from stonefall.genres.kit.facts import on_common_rules
from stonefall.genres.kit.firm_marks import dark_share
from stonefall.genres.kurotto.board import BOARDS
from stonefall.genres.kurotto.check import check
from stonefall.genres.kurotto.clues import KINDS
from stonefall.genres.kurotto.generate import draft
from stonefall.genres.kurotto.local_rules import local_rules
from stonefall.genres.kurotto.program import facts
from stonefall.genres.kurotto.steps import TECHNIQUES, reasoner
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.faults import of_shading
from stonefall.puzzle.genre import Genre

KUROTTO = Genre(
    package=__package__,
    id="kurotto",
    name="Cairo Kurotto",
    rules=(
        "Shade some cells. Circled cells stay White.",
        "A number is the total size of the Dark groups that share a side with its cell.",
        "Every other cell is White.",
    ),
    credit="Kurotto is Nikoli's, and its form on Cairo pentagons is from the Kaleidoscope series. "
    "The usual outlines are ours.",
    faults={
        "clue-cell": "A circled cell is Dark.",
        "wrong-total": "A number does not match the groups beside it.",
    },
    boards=NamedBoards("Cairo Kurotto", BOARDS),
    kinds=KINDS,
    find_faults=of_shading(check),
    local_rules=local_rules,
    logic=on_common_rules(__package__, facts),
    reasoner=reasoner,
    techniques=TECHNIQUES,
    generate=from_draft,
    draft=draft,
    firm_marks=dark_share(0.45, 0.55),
)
