"""Steps about the drop.

In an answer every Dark cell falls by the number of White cells under it, and a stone falls in one piece.
So a stone has equally many White cells under it in each of its columns.
"""

from collections.abc import Iterator

from stonefall.genres.stostone.logic.masked import Contradiction, Deduction, Grid, MaskedChart, columns_of
from stonefall.puzzle.bits import cells_of, parts


def drop_fit(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    grid = masked.grid
    undecided = grid.everything & ~dark & ~white
    for stone in parts(dark, grid.neighbours):
        falls = {cell: _fall_range(grid, cell, dark, white) for cell in cells_of(stone)}
        least, most = max(low for low, _ in falls.values()), min(high for _, high in falls.values())
        if least > most:
            raise Contradiction
        on_floor = any(not grid.under[cell] & ~white for cell in falls)
        step = "floor" if on_floor else "roof"

        for cell, own_range in falls.items():
            if own_range != (least, most):
                darkened, whitened = _to_fall(grid, cell, least, most, dark, white)
                if darkened | whitened:
                    yield Deduction(step, darkened, whitened, columns_of(grid, stone))
        for cell in cells_of(grid.beside(stone) & undecided):
            low, high = _fall_range(grid, cell, dark, white)
            if low > most or high < least:
                lowest = on_floor or not grid.under[cell] & ~white
                yield Deduction(
                    "floor" if lowest else "roof", 0, 1 << cell, columns_of(grid, stone | 1 << cell)
                )


def _fall_range(grid: Grid, cell: int, dark: int, white: int) -> tuple[int, int]:
    """Half of a column is White, so what lies over a Dark cell also limits what lies under it."""
    under, over = grid.under[cell], grid.over[cell]
    return (
        max((under & white).bit_count(), grid.half - (over & ~dark).bit_count()),
        min((under & ~dark).bit_count(), grid.half - (over & white).bit_count()),
    )


def _to_fall(grid: Grid, cell: int, least: int, most: int, dark: int, white: int) -> tuple[int, int]:
    """What a cell's column must hold if the cell is to fall between `least` and `most` rows."""
    darkened = whitened = 0
    sides = ((grid.under[cell], least, most), (grid.over[cell], grid.half - most, grid.half - least))
    for cells, fewest_white, most_white in sides:
        if (cells & white).bit_count() == most_white:
            darkened |= cells & ~dark & ~white
        elif (cells & ~dark).bit_count() == fewest_white:
            whitened |= cells & ~dark & ~white
    return darkened, whitened
