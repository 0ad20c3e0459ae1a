"""Charts that a setter has begun, and a judge of how they were finished."""

from dataclasses import replace
from random import Random

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.reasoning.rule import Contradiction
from stonefall.puzzle.steps import GRADES
from stonefall.setter.generating import generate
from stonefall.setter.solving import solve
from tests.support.outlines import random_size

STARTS = ("empty", "half", "nearly", "outline")


def begun(genre_id, size, grade, start, seed):
    """From a generated chart, `half` keeps the upper walls and half the clues.

    `nearly` loses two clues, or as many more as leave it without one answer.
    """
    genre, rng = GENRES[genre_id], Random(seed)
    if start == "empty":
        return Chart(genre_id, size)
    if start == "outline":
        if genre_id == "stostone":
            return Chart(genre_id, rng.choice(["5x6", "7x4", "3x8"]))
        return Chart(genre_id, random_size(genre, rng, len(genre.boards.outline(size))))
    whole = replace(generate(genre_id, size, grade, seed), difficulty=None, answer=None)
    clues = rng.sample(whole.clues, len(whole.clues))
    if start == "nearly":
        barer = (replace(whole, clues=tuple(clues[lost:])) for lost in range(2, len(clues)))
        return next((chart for chart in barer if len(solve(chart)) != 1), replace(whole, clues=()))
    walls = tuple(wall for wall in whole.walls if 2 * wall[0] < genre.count_cells(size))
    return replace(whole, clues=tuple(clues[::2]), walls=walls)


def faults_of(finished, drawn, asked):
    """By clingo and by the grader, and by none of the search's own shortcuts."""
    chart, genre = finished.chart, GENRES[drawn.genre]
    genre.validate(chart)
    allowed = max(asked, chart.difficulty, key=GRADES.index)
    claims = {
        "keeps the board": (chart.genre, chart.size) == (drawn.genre, drawn.size),
        "keeps the clues": sorted(chart.clues) == sorted(drawn.clues + finished.clues),
        "keeps the walls": sorted(chart.walls) == sorted(drawn.walls + finished.walls),
        "has one answer": len(solve(chart)) == 1,
        "has its grade": genre.grade(chart) == chart.difficulty,
        "needs each clue": not finished.is_pruned
        or not any(_will_do(genre, chart, clue, allowed) for clue in finished.clues),
    }
    return [claim for claim, holds in claims.items() if not holds]


def _will_do(genre, chart, spared, grade):
    barer = replace(chart, clues=tuple(clue for clue in chart.clues if clue != spared))
    try:
        genre.validate(barer)
        reasoner, given = genre.start(barer)
        return len(solve(barer)) == 1 and reasoner.is_finished(reasoner.settle(grade, given))
    except (ChartError, Contradiction):
        return False
