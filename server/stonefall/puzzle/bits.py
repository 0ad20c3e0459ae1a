"""Sets of cells as integers, a bit a cell, for the solvers' inner loops."""

from collections.abc import Iterable, Iterator, Sequence


def mask_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def cells_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def around(mask: int, neighbours: Sequence[int]) -> int:
    found = 0
    for cell in cells_of(mask):
        found |= neighbours[cell]
    return found


def parts(mask: int, neighbours: Sequence[int]) -> Iterator[int]:
    """The connected parts."""
    while mask:
        part = fresh = mask & -mask
        while fresh:
            fresh = around(fresh, neighbours) & mask & ~part
            part |= fresh
        yield part
        mask ^= part
