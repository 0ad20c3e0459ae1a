"""Writing facts for `common.lp` and the genres' own rules."""

from collections.abc import Iterable, Iterator

from stonefall.puzzle.tiling import Tiling


def fact(name: str, *values: object) -> str:
    return f"{name}({','.join(map(str, values))})."


def group_total(tiling: Tiling, key: int, seeds: Iterable[int], total: int) -> Iterator[str]:
    """The Dark groups that hold any of `seeds` have `total` cells in all."""
    near = set(seeds)
    yield from (fact("seed", key, cell) for cell in sorted(near))
    for _ in range(min(total, len(tiling.cells)) - 1):
        near = near.union(*(tiling.neighbours[cell] for cell in near))
    yield from (fact("near", key, cell) for cell in sorted(near))
    yield fact("total", key, total)


def house_facts(houses: Iterable[Iterable[int]]) -> Iterator[str]:
    return (fact("house", index, cell) for index, house in enumerate(houses) for cell in house)
