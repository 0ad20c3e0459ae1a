"""Dividing a board into regions."""

from collections.abc import Iterable, Sequence
from random import Random

from stonefall.puzzle.groups import borders, groups, passages
from stonefall.puzzle.tiling import Pair, Tiling


def regions_of(tiling: Tiling, walls: Sequence[Pair]) -> list[tuple[int, ...]]:
    return groups(range(len(tiling.cells)), passages(tiling, walls))


def grown_walls(tiling: Tiling, seeds: Iterable[Sequence[int]], rng: Random) -> tuple[Pair, ...]:
    """Grows a region from each seed, the smallest first, until they fill the board."""
    regions = [list(seed) for seed in seeds]
    label = {cell: index for index, region in enumerate(regions) for cell in region}
    while len(label) < len(tiling.cells):
        free = [
            [n for cell in region for n in tiling.neighbours[cell] if n not in label] for region in regions
        ]
        index = min(
            (i for i in range(len(regions)) if free[i]), key=lambda i: len(regions[i]) + 3 * rng.random()
        )
        cell = rng.choice(free[index])
        regions[index].append(cell)
        label[cell] = index
    return borders(tiling, [label[cell] for cell in sorted(label)])


def outlines(tiling: Tiling, regions: Iterable[Sequence[int]]) -> tuple[Pair, ...]:
    """The sides around each region, as pairs of vertices."""
    label = {cell: index for index, region in enumerate(regions) for cell in region}
    return tuple(
        edge.ends
        for edge in tiling.edges
        if len(edge.cells) == 1 or label.get(edge.cells[0]) != label.get(edge.cells[1])
    )
