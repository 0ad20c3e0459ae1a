"""Pictures of the rules."""

from stonefall.genres.stostone.board import GENRE_ID, NUMBER, Grids
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.groups import borders
from stonefall.puzzle.marks import DARK, WHITE


def _figure(caption: str, picture: str, numbered: str, dropped: bool = False) -> Figure:
    """`picture` has a letter for each room, in capitals where it is Dark, and spaces between rows."""
    rows = picture.split()
    size, letters = f"{len(rows[0])}x{len(rows)}", "".join(rows)
    rooms = letters.lower()
    clues = tuple(Clue(NUMBER, rooms.index(room), (letters.count(room.upper()),)) for room in numbered)
    chart = Chart(GENRE_ID, size, borders(Grids().tiling(size), rooms), clues)
    return Figure(caption, chart, tuple(DARK if letter.isupper() else WHITE for letter in letters), dropped)


_RIGHT = "AbbB AcCb dDdd dDDD"

FIGURES = (
    _figure("One stone in each room, as large as its number.", _RIGHT, "ac"),
    _figure("Dropped, the stones fill the bottom half.", _RIGHT, "ac", dropped=True),
    _figure("Wrong: two stones in one room.", "AbbB AcCb dDdd dDdD", "ac"),
    _figure("Wrong: stones touch across a wall.", "AbbB ACcb ddDd dDDD", "ac"),
    _figure("Wrong: this stone roofs over a hollow.", "AaBB AAbb cAbb ccCC", "ab", dropped=True),
)
