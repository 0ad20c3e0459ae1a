from random import Random

from stonefall.genres import GENRES
from stonefall.setter.solving import solve


def test_a_large_board_is_repaired_until_unique_where_chance_alone_would_hardly_ever_be():
    attempts = (GENRES["omni-yajilin"].attempt("large", "easy", Random(seed)) for seed in range(5, 11))
    assert len(solve(next(filter(None, attempts)))) == 1
