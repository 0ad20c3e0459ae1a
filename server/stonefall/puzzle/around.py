"""What lies around a cell or a vertex, beyond plain neighbours."""

from functools import lru_cache

from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.tiling import Tiling

Cells = tuple[int, ...]


@lru_cache(maxsize=32)
def neighbour_masks(tiling: Tiling) -> tuple[int, ...]:
    return tuple(map(mask_of, tiling.neighbours))


@lru_cache(maxsize=32)
def cells_at_vertices(tiling: Tiling) -> tuple[Cells, ...]:
    found: list[list[int]] = [[] for _ in tiling.vertices]
    for cell, corners in enumerate(tiling.cells):
        for vertex in corners:
            found[vertex].append(cell)
    return tuple(map(tuple, found))


@lru_cache(maxsize=32)
def windows(tiling: Tiling) -> tuple[Cells, ...]:
    """For each cell, the cells that share a vertex with it, itself included."""
    at = cells_at_vertices(tiling)
    return tuple(
        tuple(sorted({cell for vertex in corners for cell in at[vertex]})) for corners in tiling.cells
    )


@lru_cache(maxsize=32)
def rays(tiling: Tiling) -> tuple[tuple[Cells, ...], ...]:
    """From each cell across each side. A ray goes on through opposite sides, and ends in a triangle."""
    sides = [
        [frozenset((corners[i - 1], vertex)) for i, vertex in enumerate(corners)] for corners in tiling.cells
    ]
    beside = {frozenset(edge.ends): edge.cells for edge in tiling.edges}

    def ray(cell: int, side: frozenset[int]) -> Cells:
        found = []
        while len(beside[side]) == 2:
            cell = sum(beside[side]) - cell
            found.append(cell)
            if len(sides[cell]) % 2:
                break
            side = sides[cell][sides[cell].index(side) - len(sides[cell]) // 2]
        return tuple(found)

    return tuple(tuple(filter(None, (ray(cell, side) for side in own))) for cell, own in enumerate(sides))


def on_rays(tiling: Tiling, cell: int) -> list[int]:
    return [other for ray in rays(tiling)[cell] for other in ray]
