"""Charts with known answers."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from hypothesis import strategies as st

from stonefall.genres import GENRES
from stonefall.genres.stostone.board import layout_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.groups import borders
from stonefall.puzzle.marks import DARK, DIGIT_BASE, DIGITS, LINE, UNDECIDED, WHITE
from stonefall.puzzle.search import answers
from stonefall.puzzle.tiling import square_grid
from stonefall.race.state.board import Board
from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import wall_places, write_link
from stonefall.setter.generating import generate
from stonefall.setter.solving import with_answer

ROOT = Path(__file__).parents[2]
PUBLIC = ROOT.parent / "shared" / "stostone"
needs_public_charts = pytest.mark.skipif(not PUBLIC.is_dir(), reason="other people's charts are not here")


def chart_of(rooms, numbers=None, walls=()):
    """`rooms` has a letter a cell and a space between rows. `numbers` goes by letter."""
    rows = rooms.split()
    letters = "".join(rows)
    grid = square_grid(len(rows[0]), len(rows))
    clues = tuple(Clue("number", letters.index(room), (n,)) for room, n in (numbers or {}).items())
    return Chart("stostone", f"{len(rows[0])}x{len(rows)}", (*borders(grid, letters), *walls), clues)


def marks_of(rows):
    return tuple({"#": DARK, ".": WHITE, "?": UNDECIDED}[sign] for sign in "".join(rows.split()))


@dataclass(frozen=True)
class Known:
    chart: Chart
    rows: str

    @property
    def link(self):
        return write_link(self.chart)

    @property
    def answer(self):
        return marks_of(self.rows)

    @property
    def dark(self):
        return [cell for cell, mark in enumerate(self.answer) if mark == DARK]

    @property
    def changes(self):
        return tuple(enumerate(self.answer))


SMALL = Known(chart_of("abbb accb dddd dddd", {"a": 2, "c": 1}), "#..# #.#. .#.. .###")


@st.composite
def charts(draw, max_side=6):
    """Any chart that a link can hold, solvable or not, with walls that may end inside a room."""
    width, height = draw(st.integers(1, max_side)), 2 * draw(st.integers(1, max_side // 2))
    across, down = wall_places(width, height)
    bare = Chart("stostone", f"{width}x{height}", tuple(w for w in across + down if draw(st.booleans())))
    clues = []
    for region in layout_of(bare).regions:
        values = draw(st.sampled_from([None, ()]) | st.tuples(st.integers(1, len(region.cells))))
        if values is not None:
            clues.append(Clue("number", region.cells[0], values))
    return Chart(bare.genre, bare.size, bare.walls, tuple(clues))


def saved_file(chart, version="pzprv3.1"):
    """The chart as puzz.link would save it."""
    layout = layout_of(chart)
    width, height = layout.width, layout.height
    numbers = {clue.at: str(clue.values[0]) if clue.values else "-" for clue in chart.clues}

    def grid(values, columns):
        values = list(values)
        return [
            "".join(f"{value} " for value in values[i : i + columns])
            for i in range(0, len(values), columns or 1)
        ]

    if version == "pzprv3":
        shape = [len(layout.regions), *grid(layout.region_of, width)]
    else:
        across, down = ([int(side in chart.walls) for side in sides] for sides in wall_places(width, height))
        shape = [*grid(across, width - 1), *grid(down, width)]
    clues = grid((numbers.get(cell, ".") for cell in range(width * height)), width)
    marks = grid(("#+."[cell % 3] for cell in range(width * height)), width)
    return "".join(f"{line}\n" for line in (version, "stostone", height, width, *shape, *clues, *marks))


def too_hard(side=50):
    """Its numbers add up to just under half the board. A search takes for ever to see that."""
    rooms = [(cell // side // 5, cell % side // 5) for cell in range(side * side)]
    corners = [cell for cell in range(side * side) if cell // side % 5 == cell % 5 == 0]
    clues = tuple(Clue("number", cell, (12 + (cell > 0 and sum(rooms[cell]) % 2 == 0),)) for cell in corners)
    return write_link(Chart("stostone", f"{side}x{side}", borders(square_grid(side, side), rooms), clues))


def solver_accepts(chart, marks):
    genre = GENRES[chart.genre]
    cells = genre.count_cells(chart.size)
    atoms = [(f"dark({cell})", mark == DARK) for cell, mark in enumerate(marks[:cells])]
    atoms += [(f"line({slot})", mark == LINE) for slot, mark in enumerate(marks[cells:], cells)]
    atoms += [
        (f"digit({c},{d})", marks[c] == DIGIT_BASE + d) for c in genre.draw(chart).digits for d in DIGITS
    ]
    forced = "".join(f":- {'not ' * holds}{atom}." for atom, holds in atoms)
    return bool(answers(genre.program(chart) + forced, len(marks)))


def built_in(genre, index=0):
    """A chart of the collection with its answer, and its id."""
    key, chart = [(key, chart) for key, chart in collection().items() if chart.genre == genre][index]
    return key, with_answer(chart)


@cache
def generated(genre_id, grade="medium"):
    return generate(genre_id, GENRES[genre_id].default_size, grade, seed=0)


def blank_board(chart=SMALL.chart):
    return Board.blank(chart, GENRES[chart.genre].draw(chart))
