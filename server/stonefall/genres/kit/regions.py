"""Dividing a board into regions."""

from collections.abc import Iterable, Sequence
from random import Random

from stonefall.puzzle.groups import borders, groups, passages
from stonefall.puzzle.tiling import Pair, Tiling

_CLOSING_TRIES = 12


def regions_of(tiling: Tiling, walls: Sequence[Pair]) -> list[tuple[int, ...]]:
    return groups(range(len(tiling.cells)), passages(tiling, walls))


def grown_walls(
    tiling: Tiling, seeds: Iterable[Sequence[int]], rng: Random, drawn: Sequence[Pair] = ()
) -> tuple[Pair, ...]:
    """Grows a region from each seed, the smallest first and never across a drawn wall, as far as they go."""
    regions, joined = [list(seed) for seed in seeds], passages(tiling, drawn)
    label = {cell: index for index, region in enumerate(regions) for cell in region}
    while any(free := [[n for c in region for n in joined[c] if n not in label] for region in regions]):
        index = min(
            (i for i in range(len(regions)) if free[i]), key=lambda i: len(regions[i]) + 3 * rng.random()
        )
        cell = rng.choice(free[index])
        regions[index].append(cell)
        label[cell] = index
    return tuple(sorted({*drawn, *borders(tiling, [label.get(cell) for cell in range(len(joined))])}))


def loose_walls(tiling: Tiling, walls: Sequence[Pair]) -> list[Pair]:
    """Those that have the same region on both sides."""
    label = region_labels(tiling, walls)
    return [(a, b) for a, b in walls if label[a] == label[b]]


def region_labels(tiling: Tiling, walls: Sequence[Pair]) -> dict[int, int]:
    """Each cell's region, by number."""
    return {cell: index for index, region in enumerate(regions_of(tiling, walls)) for cell in region}


def with_gaps_closed(tiling: Tiling, walls: Sequence[Pair], rng: Random) -> tuple[Pair, ...]:
    """Makes the loose walls part of borders, with the fewest more that a few random tries find."""
    loose = loose_walls(tiling, walls)
    sides = [(a, b) for a, others in enumerate(passages(tiling, walls)) for b in others if a < b]

    def closed() -> set[Pair]:
        """Joins cells in a random order, except where that would join the two sides of a wall."""
        label = list(range(len(tiling.cells)))
        for a, b in rng.sample(sides, len(sides)):
            kept, lost = label[a], label[b]
            if kept != lost and all({label[c], label[d]} != {kept, lost} for c, d in loose):
                label = [kept if old == lost else old for old in label]
        return {*walls, *borders(tiling, label)}

    return tuple(sorted(min((closed() for _ in range(_CLOSING_TRIES)), key=len) if loose else walls))


def outlines(tiling: Tiling, regions: Iterable[Sequence[int]]) -> tuple[Pair, ...]:
    """The sides around each region, as pairs of vertices."""
    label = {cell: index for index, region in enumerate(regions) for cell in region}
    return tuple(
        edge.ends
        for edge in tiling.edges
        if len(edge.cells) == 1 or label.get(edge.cells[0]) != label.get(edge.cells[1])
    )
