"""The facts for `rules.lp`."""

from collections.abc import Iterator
from functools import lru_cache

from stonefall.genres.kit.facts import fact
from stonefall.genres.tapa_loop.board import corners
from stonefall.puzzle.around import windows
from stonefall.puzzle.bits import cells_of, mask_of, parts
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.tiling import Tiling


@lru_cache(maxsize=256)
def _patterns(neighbours: tuple[int, ...]) -> dict[tuple[int, ...], list[int]]:
    """The fillings of a window in which no cell has three Dark neighbours, by their groups' sizes."""
    found: dict[tuple[int, ...], list[int]] = {}
    for dark in range(1 << len(neighbours)):
        if all((neighbours[cell] & dark).bit_count() <= 2 for cell in cells_of(dark)):
            sizes = sorted(part.bit_count() for part in parts(dark, neighbours))
            found.setdefault(tuple(sizes) or (0,), []).append(dark)
    return found


@lru_cache(maxsize=4096)
def _clue_facts(tiling: Tiling, clue: Clue) -> str:
    window = windows(tiling)[clue.at]
    within = tuple(
        mask_of(window.index(n) for n in tiling.neighbours[cell] if n in window) for cell in window
    )
    facts = [fact("window", clue.at, cell) for cell in window]
    for dark in _patterns(within).get(tuple(sorted(clue.values)), ()):
        facts += [
            fact("pattern", clue.at, dark),
            *(fact("shaded", clue.at, dark, window[i]) for i in cells_of(dark)),
        ]
    return "".join(facts)


def facts(tiling: Tiling, chart: Chart) -> Iterator[str]:
    yield from (fact("corner", *corner) for corner in corners(tiling))
    yield from (_clue_facts(tiling, clue) for clue in chart.clues)
