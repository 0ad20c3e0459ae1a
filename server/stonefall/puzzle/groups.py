"""Connection between cells."""

from collections.abc import Collection, Iterable, Sequence

from stonefall.puzzle.tiling import Pair, Tiling

Adjacency = Sequence[Sequence[int]]


def adjacency(count: int, pairs: Iterable[Pair]) -> list[list[int]]:
    """For each of `count` places, those that a pair joins it to."""
    joined: list[list[int]] = [[] for _ in range(count)]
    for a, b in pairs:
        joined[a].append(b)
        joined[b].append(a)
    return joined


def groups(cells: Iterable[int], neighbours: Adjacency) -> list[tuple[int, ...]]:
    """The connected parts of `cells`, each sorted, in the order of their first cells."""
    left = set(cells)
    found = []
    for first in sorted(left):
        if first not in left:
            continue
        left.remove(first)
        group = [first]
        for cell in group:
            for other in neighbours[cell]:
                if other in left:
                    left.remove(other)
                    group.append(other)
        found.append(tuple(sorted(group)))
    return found


def strays(cells: Iterable[int], neighbours: Adjacency) -> list[int]:
    """Those that are cut off from the largest group."""
    return [cell for group in sorted(groups(cells, neighbours), key=len)[:-1] for cell in group]


def group_sizes(cells: Iterable[int], neighbours: Adjacency) -> dict[int, int]:
    """By cell."""
    return {cell: len(group) for group in groups(cells, neighbours) for cell in group}


def passages(tiling: Tiling, walls: Collection[Pair]) -> tuple[tuple[int, ...], ...]:
    """Each cell's neighbours that no wall parts from it."""
    walled = set(walls)
    return tuple(
        tuple(other for other in around if (min(cell, other), max(cell, other)) not in walled)
        for cell, around in enumerate(tiling.neighbours)
    )


def borders(tiling: Tiling, labels: Sequence[object]) -> tuple[Pair, ...]:
    """The walls that part cells with different labels."""
    return tuple(
        (cell, other)
        for cell, around in enumerate(tiling.neighbours)
        for other in around
        if cell < other and labels[cell] != labels[other]
    )
