"""Writing facts for `common.lp` and the genres' own rules."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.resources import files

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.tiling import Tiling


def fact(name: str, *values: object) -> str:
    return f"{name}({','.join(map(str, values))})."


@cache
def text_of(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def on_common_rules(
    package: str, facts: Callable[[Tiling, Chart], Iterable[str]]
) -> Callable[[Tiling, Chart], str]:
    """A genre's logic, from `common.lp`, its own `rules.lp` and its facts."""

    def logic(tiling: Tiling, chart: Chart) -> str:
        rules = text_of(__package__, "common.lp") + text_of(package, "rules.lp")
        sides = (
            fact("next_to", cell, other) for cell, others in enumerate(tiling.neighbours) for other in others
        )
        return "".join((rules, f"cell(0..{len(tiling.cells) - 1}).", *sides, *facts(tiling, chart)))

    return logic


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
