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


def connected_sets(within: int, neighbours: Sequence[int], sizes: range) -> list[int]:
    """Each of them once."""
    found = []

    def grow(shape: int, options: int, allowed: int) -> None:
        while options:
            cell = options & -options
            options ^= cell
            allowed ^= cell
            larger = shape | cell
            if (size := larger.bit_count()) in sizes:
                found.append(larger)
            if size + 1 < sizes.stop:
                grow(larger, (options if shape else 0) | neighbours[cell.bit_length() - 1] & allowed, allowed)

    grow(0, within, within)
    return found


def spaced_sets(within: int, size: int, neighbours: Sequence[int]) -> Iterator[int]:
    """Every set of `size` cells of which no two are neighbours."""
    if not size:
        yield 0
    while within.bit_count() >= size > 0:
        cell = within & -within
        within ^= cell
        for rest in spaced_sets(within & ~neighbours[cell.bit_length() - 1], size - 1, neighbours):
            yield cell | rest
