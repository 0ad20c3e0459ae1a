"""The solved chart that is shown beside the rules."""

from stonefall.genres.stostone.layout import GENRE_ID, NUMBER, tiling
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.groups import borders
from stonefall.puzzle.marks import DARK, WHITE

# A letter a room. Capitals are the Dark cells of the answer.
_ROOMS = "".join(("aBcccc", "AbCCCd", "AbCccD", "eEcDDD", "FfgDDD", "gGGddd"))
_NUMBERS = {1: 1, 2: 4, 18: 1, 24: 1, 26: 2}

EXAMPLE = (
    Chart(
        GENRE_ID,
        "6x6",
        borders(tiling("6x6"), _ROOMS.lower()),
        tuple(Clue(NUMBER, cell, (number,)) for cell, number in _NUMBERS.items()),
    ),
    tuple(DARK if letter.isupper() else WHITE for letter in _ROOMS),
)
