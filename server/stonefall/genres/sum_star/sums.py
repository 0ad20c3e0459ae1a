"""The ways to make a sum."""

from functools import cache
from itertools import combinations

from stonefall.puzzle.marks import DIGITS


@cache
def ways(total: int, count: int) -> tuple[tuple[int, ...], ...]:
    """Every set of `count` different digits that makes the total."""
    return tuple(digits for digits in combinations(DIGITS, count) if sum(digits) == total)
