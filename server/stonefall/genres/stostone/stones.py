"""Makes an answer: stones that fit the bottom half, in sizes that a setter would choose."""

from math import exp
from random import Random

from stonefall.genres.stostone.masked import Grid
from stonefall.puzzle.bits import cells_of, parts

_SWAPS_PER_CELL = 25
_COST_OF_SIZE = {1: 0.6, 2: 0.0, 3: -0.3, 4: -0.3, 5: -0.1, 6: 0.2}


def random_stones(grid: Grid, rng: Random) -> list[int]:
    """Starts from a chequerboard, which fits, and swaps cells within columns in ways that keep the fit."""
    width, height = grid.width, 2 * grid.half
    colour = rng.randrange(2)
    dark = sum(1 << cell for cell in range(width * height) if (cell // width + cell % width) % 2 == colour)
    cost = _cost(grid, dark)
    for _ in range(_SWAPS_PER_CELL * width * height):
        column = rng.choice(grid.columns)
        moved = 1 << rng.choice(list(cells_of(column & dark))) | 1 << rng.choice(
            list(cells_of(column & ~dark))
        )
        if _fits_neighbours(grid, dark ^ moved, column):
            new_cost = _cost(grid, dark ^ moved)
            if rng.random() < exp(min(0, 2 * (cost - new_cost))):
                dark, cost = dark ^ moved, new_cost
    return list(parts(dark, grid.neighbours))


def _fits_neighbours(grid: Grid, dark: int, column: int) -> bool:
    return all(
        (grid.over[cell] & dark).bit_count() == (grid.over[other] & dark).bit_count()
        for cell in cells_of(column & dark & grid.beside(dark))
        for other in cells_of(grid.beside(1 << cell) & dark)
    )


def _cost(grid: Grid, dark: int) -> float:
    largest = min(7, grid.width * grid.half // 2)
    sizes = (stone.bit_count() for stone in parts(dark, grid.neighbours))
    return sum(_COST_OF_SIZE.get(size, 0.5) + 3 * max(0, size - largest) for size in sizes)
