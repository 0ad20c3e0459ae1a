"""How often the longest bar is the eventual winner's, at three quarters of the winner's time.

It compares `progress` with the count of decided cells, over races of modelled solvers. None of the models
is a measurement of a person. A habit changes what is on a racer's board, and never how fast they are.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, DIGITS, LINE, UNDECIDED, WHITE, Changes, Marks
from stonefall.puzzle.yardstick import is_firm
from stonefall.race.state.board import Board
from stonefall.setter.generating import generate
from stonefall.setter.planning import plans

CHARTS, RACES_A_CHART = 10, 100
RACERS = 4
_LEVEL = 3
"""Of the computer whose steps, pauses and mistakes a racer has."""
_PACE_SPREAD = 0.25
_SCRIBBLING_SHARE = 0.4
"""Of a scribbler's time, for which a scribble is on the board. It is then erased."""
_FILL_CHANCE = 0.15
"""That a scribble is Fill rest, in place of guesses."""

Habit = Callable[[Drawing, Marks, Random], Changes]
"""From the marks that a racer has worked out, what is different on their board."""


def marks_everything(drawing: Drawing, marks: Marks, random: Random) -> Changes:
    return ()


def only_shades(drawing: Drawing, marks: Marks, random: Random) -> Changes:
    """Keeps White cells and crosses in the head."""
    return tuple((slot, drawing.given[slot]) for slot, mark in enumerate(marks) if not is_firm(mark))


def scribbles(drawing: Drawing, marks: Marks, random: Random) -> Changes:
    """Now and then has guesses in a run of the open slots, from a fifth of them to all."""
    if random.random() > _SCRIBBLING_SHARE:
        return ()
    cells = len(drawing.cells)
    blank = [slot for slot in range(drawing.answer_slots) if marks[slot] == UNDECIDED]
    if random.random() < _FILL_CHANCE:
        passed_over = {*drawing.unshaded, *(cell for link in drawing.line_ends(marks) for cell in link)}
        return tuple((slot, drawing.fill) for slot in blank if slot < cells and slot not in passed_over)
    length = round(len(blank) * random.uniform(0.2, 1))
    first = random.randint(0, len(blank) - length)
    return tuple((slot, _guess(drawing, slot, random)) for slot in blank[first : first + length])


def _guess(drawing: Drawing, slot: int, random: Random) -> int:
    if slot in drawing.digits and (slot in drawing.unshaded or random.random() < 0.7):
        return DIGIT_BASE + random.choice(DIGITS)
    return random.choice((DARK, WHITE) if slot < len(drawing.cells) else (LINE, CROSS))


MIXED = (only_shades, marks_everything, scribbles)
TIDY = (only_shades, marks_everything)


class Hits(NamedTuple):
    """Shares of the races. A tie for the longest bar is shared out."""

    decided: float
    progress: float


def hits(charts: Sequence[Chart], races: int, habits: Sequence[Habit], seed: str) -> Hits:
    found = [
        each for place, chart in enumerate(charts) for each in _races(chart, races, habits, f"{seed} {place}")
    ]
    return Hits(*map(fmean, zip(*found, strict=True)))


def _races(chart: Chart, races: int, habits: Sequence[Habit], seed: str) -> Iterator[Hits]:
    """Each has every habit in it."""
    drawing, random = GENRES[chart.genre].draw(chart), Random(seed)
    blank, runs = Board.blank(chart, drawing), plans(chart, [_LEVEL] * RACERS * races, seed)
    for first in range(0, len(runs), RACERS):
        field = [(run, random.lognormvariate(0, _PACE_SPREAD)) for run in runs[first : first + RACERS]]
        field.sort(key=lambda racer: racer[0][-1][0] * racer[1])
        look_ms = 0.75 * field[0][0][-1][0] * field[0][1]
        theirs = random.sample([*habits, *random.choices(habits, k=RACERS - len(habits))], RACERS)
        boards = []
        for (run, pace), habit in zip(field, theirs, strict=True):
            made = {slot: value for ms, changes in run if ms * pace <= look_ms for slot, value in changes}
            board = blank.after("mark", tuple(made.items()))
            boards.append(board.after("mark", habit(drawing, board.marks, random)))
        bars = [each.yardstick.progress(each.reading, each.decided == len(drawing.cells)) for each in boards]
        yield Hits(_first_is_longest([board.decided for board in boards]), _first_is_longest(bars))


def _first_is_longest(bars: Sequence[float]) -> float:
    return (bars[0] == max(bars)) / bars.count(max(bars))


def main() -> None:
    print("| Genre | Decided cells | Progress | No scribblers: decided cells | No scribblers: progress |")
    print("|---|---|---|---|---|")
    for genre in GENRES.values():
        grades = genre.difficulties(genre.default_size)
        charts = [generate(genre.id, genre.default_size, grades[n % 3], f"bars {n}") for n in range(CHARTS)]
        shares = (share for habits in (MIXED, TIDY) for share in hits(charts, RACES_A_CHART, habits, "bars"))
        print(f"| {genre.name} | {' | '.join(f'{share:.0%}' for share in shares)} |", flush=True)


if __name__ == "__main__":
    main()
