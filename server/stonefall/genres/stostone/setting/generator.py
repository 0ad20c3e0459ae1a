"""Reshapes rooms around a random answer until the steps of a grade, and no weaker ones, find it."""

from random import Random

from stonefall.genres.stostone.layout import dimensions
from stonefall.genres.stostone.logic.plan import grid_of
from stonefall.genres.stostone.logic.reasoner import STEPS
from stonefall.genres.stostone.program import program
from stonefall.genres.stostone.setting.draft import Draft
from stonefall.genres.stostone.setting.stones import random_stones
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.search import answers

_SIDES = range(4, 11)
_MOVES_PER_CELL = 6
_BLEMISH_COST = 6
_UNNUMBERED_SHARE = {"easy": 0.2, "medium": 0.35, "hard": 0.45}
_LOOSENING_ROUNDS = 12


def difficulties(size: str) -> tuple[str, ...]:
    if not all(side in _SIDES for side in dimensions(size)):
        raise ChartError(f"Sto-stone charts are generated from 4x4 to 10x10, and not at {size}.")
    return tuple(STEPS)


def attempt(size: str, difficulty: str, rng: Random) -> Chart | None:
    grid = grid_of(*dimensions(size))
    stones = random_stones(grid, rng)
    if len(stones) < 4:
        return None
    draft = _tightened(Draft.around(grid, stones, rng), "easy" if difficulty == "easy" else "medium", rng)
    if draft is None:
        return None
    for _ in range(_LOOSENING_ROUNDS):
        draft = _with_fewer_numbers(draft, difficulty, rng)
        if _deserves(draft, difficulty):
            return draft.chart(difficulty)
        draft = _wandered(draft, difficulty, rng)
    return None


def _tightened(draft: Draft, grade: str, rng: Random) -> Draft | None:
    """Climbs towards a draft that the steps finish, moving cells near where they got stuck."""
    grid = draft.grid
    undecided = draft.undecided(grade)
    cost = undecided.bit_count() + _BLEMISH_COST * draft.blemishes()
    for _ in range(_MOVES_PER_CELL * grid.everything.bit_count()):
        if not cost:
            return draft
        moved = draft.with_cell_moved(undecided | grid.touching(undecided), rng)
        if moved is None or moved.blemishes() > draft.blemishes():
            continue
        left = moved.undecided(grade)
        new_cost = left.bit_count() + _BLEMISH_COST * moved.blemishes()
        if new_cost <= cost:
            draft, undecided, cost = moved, left, new_cost
    return None


def _with_fewer_numbers(draft: Draft, grade: str, rng: Random) -> Draft:
    numbered = [index for index, area in enumerate(draft.areas) if area.number]
    keep = len(draft.areas) - max(1, round(_UNNUMBERED_SHARE[grade] * len(draft.areas)))
    left = len(numbered)
    for index in rng.sample(numbered, left):
        if left > keep and not (barer := draft.without_number(index)).undecided(grade):
            draft, left = barer, left - 1
    return draft


def _wandered(draft: Draft, grade: str, rng: Random) -> Draft:
    """Another draft that the steps still finish, but perhaps less easily."""
    for _ in draft.areas:
        moved = draft.with_cell_moved(draft.grid.everything, rng)
        if moved and not moved.blemishes() and not moved.undecided(grade):
            draft = moved
    return draft


def _deserves(draft: Draft, grade: str) -> bool:
    if all(area.number for area in draft.areas):
        return False
    if grade == "easy":
        return True
    if not draft.undecided("easy" if grade == "medium" else "medium"):
        return False
    without_drop = program(draft.chart(grade), drop=False)
    return len(answers(without_drop, draft.grid.everything.bit_count())) > 1
