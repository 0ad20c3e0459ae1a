"""Connection between cells."""

from collections.abc import Collection, Iterable, Sequence

from stonefall.puzzle.tiling import Pair, Tiling

Adjacency = Sequence[Sequence[int]]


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
