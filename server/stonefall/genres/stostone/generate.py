"""Reshapes rooms around a random answer until the steps of a grade, and no weaker ones, find it.

The steps drive it, not clingo: a chart that sound steps finish is unique, and its grade is known.
"""

from random import Random

from stonefall.genres.stostone.board import dimensions
from stonefall.genres.stostone.candidate import Candidate
from stonefall.genres.stostone.masked import grid_of
from stonefall.genres.stostone.program import program
from stonefall.genres.stostone.stones import random_stones
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.search import answers

_MOVES_PER_WHITE_CELL = 12
_BLEMISH_COST = 6
_UNNUMBERED_SHARE = {"easy": 0.2, "medium": 0.35, "hard": 0.45}
_LOOSENING_ROUNDS = 12


def generate(_genre: Genre, size: str, difficulty: str, rng: Random) -> Chart | None:
    grid = grid_of(*dimensions(size))
    stones = random_stones(grid, rng)
    if len(stones) < 4:
        return None
    candidate, cost = tightened(Candidate.around(grid, stones, rng), difficulty, rng)
    if cost:
        return None
    for _ in range(_LOOSENING_ROUNDS):
        candidate = _with_fewer_numbers(candidate, difficulty, rng)
        if _deserves(candidate, difficulty):
            return candidate.chart(difficulty)
        candidate = _wandered(candidate, difficulty, rng)
    return None


def tightened(candidate: Candidate, difficulty: str, rng: Random) -> tuple[Candidate, int]:
    """Climbs towards a candidate that quick steps finish, moving cells near where they got stuck.

    With it comes how far it falls short.
    """
    grid, grade = candidate.grid, "easy" if difficulty == "easy" else "medium"
    undecided = candidate.undecided(grade)
    cost = undecided.bit_count() + _BLEMISH_COST * candidate.blemishes()
    for _ in range(_MOVES_PER_WHITE_CELL * candidate.movable.bit_count()):
        if not cost:
            break
        moved = candidate.with_cell_moved(undecided | grid.touching(undecided), rng)
        if moved is None or moved.blemishes() > candidate.blemishes():
            continue
        left = moved.undecided(grade)
        new_cost = left.bit_count() + _BLEMISH_COST * moved.blemishes()
        if new_cost <= cost:
            candidate, undecided, cost = moved, left, new_cost
    return candidate, cost


def _with_fewer_numbers(candidate: Candidate, grade: str, rng: Random) -> Candidate:
    numbered = [index for index, area in enumerate(candidate.areas) if area.number]
    keep = len(candidate.areas) - max(1, round(_UNNUMBERED_SHARE[grade] * len(candidate.areas)))
    left = len(numbered)
    for index in rng.sample(numbered, left):
        if left > keep and not (barer := candidate.without_number(index)).undecided(grade):
            candidate, left = barer, left - 1
    return candidate


def _wandered(candidate: Candidate, grade: str, rng: Random) -> Candidate:
    """Another candidate that the steps still finish, but perhaps less easily."""
    for _ in candidate.areas:
        moved = candidate.with_cell_moved(candidate.grid.everything, rng)
        if moved and not moved.blemishes() and not moved.undecided(grade):
            candidate = moved
    return candidate


def _deserves(candidate: Candidate, grade: str) -> bool:
    if all(area.number for area in candidate.areas):
        return False
    if grade == "easy":
        return True
    if not candidate.undecided("easy" if grade == "medium" else "medium"):
        return False
    without_drop = program(candidate.chart(grade), drop=False)
    return len(answers(without_drop, candidate.grid.everything.bit_count())) > 1
