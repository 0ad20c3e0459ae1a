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
    while mask:
        cell = mask.bit_length() - 1
        found |= neighbours[cell]
        mask ^= 1 << cell
    return found


def flood(seeds: int, within: int, neighbours: Sequence[int], enough: int | None = None) -> int:
    """All that the seeds reach. It may stop once it has `enough` cells."""
    found = fresh = seeds & within
    while fresh and (enough is None or found.bit_count() < enough):
        fresh = around(fresh, neighbours) & within & ~found
        found |= fresh
    return found


def parts(mask: int, neighbours: Sequence[int]) -> Iterator[int]:
    """The connected parts."""
    while mask:
        part = flood(mask & -mask, mask, neighbours)
        yield part
        mask ^= part
