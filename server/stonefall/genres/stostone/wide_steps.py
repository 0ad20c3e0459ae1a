"""Counts over several columns. They matter beside large rooms, whose shapes are too many to try."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise

from stonefall.genres.stostone.masked import Area, Grid, MaskedChart
from stonefall.genres.stostone.shapes import MOST_OPEN_CELLS
from stonefall.puzzle.bits import cells_of
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.wording import counted, listed, spelled
from stonefall.puzzle.steps import Technique

SEVERAL_COLUMNS = Technique(
    "Several columns",
    "medium",
    18,
    "Add up what several columns need, and compare it with what a room or the walls between them allow.",
)


def rules(masked: MaskedChart) -> Iterator[Rule]:
    grid = masked.grid
    large = [area for area in masked.areas if area.cells.bit_count() > MOST_OPEN_CELLS]
    yield from (_spread_rule(grid, area) for area in large if area.number)
    for left, right in pairwise(grid.columns):
        if any(area.cells & (left | right) for area in large):
            joined = sum(area.cells & area.cells >> 1 & left for area in masked.areas)
            yield _pair_rule(grid, left, left ^ joined)


@lru_cache(maxsize=256)
def _pair_rule(grid: Grid, left: int, walled: int) -> Rule:
    """`walled` are the cells of the left column that have a wall on their right."""
    both = left | left << 1
    pairs = [3 << cell for cell in cells_of(walled)]

    def apply(on: int, off: int) -> Iterator[Finding]:
        whole = [pair for pair in pairs if not pair & off]
        most = (both & ~off).bit_count() - len(whole)
        reason = (
            f"The two lit columns need {counted(2 * grid.half, 'Dark cell')}. "
            "With at most one in each framed row, where a wall parts them, "
            f"they have room for {spelled(most)}."
        )
        if most < 2 * grid.half:
            raise Contradiction(Words(reason, both, sum(whole)))
        if most == 2 * grid.half:
            yield Finding(SEVERAL_COLUMNS, both & ~off & ~sum(whole), 0, Words(reason, both, sum(whole)))

    return Rule("medium", both, apply)


@lru_cache(maxsize=256)
def _spread_rule(grid: Grid, area: Area) -> Rule:
    columns = [column for column in grid.columns if column & area.cells]
    return Rule("medium", sum(columns), partial(_spread, grid, area, columns))


def _spread(grid: Grid, area: Area, columns: list[int], on: int, off: int) -> Iterator[Finding]:
    """What the columns need of one stone, against its size."""
    cells, number, clues = area
    needed = [grid.half - (column & ~cells & ~off).bit_count() for column in columns]
    fewest = [
        max(need, (column & cells & on).bit_count()) for need, column in zip(needed, columns, strict=True)
    ]
    used = [place for place, least in enumerate(fewest) if least]
    if not (used and number):
        return
    span = range(used[0], used[-1] + 1)
    fewest = [max(least, place in span) for place, least in enumerate(fewest)]
    shares = listed((fewest[place] for place in span), "and")
    reason = (
        f"Each column is half Dark, and the stone of this {number} is in one piece. "
        f"So in the lit columns it has at least {shares} cells"
    )
    lit = sum(columns[place] for place in span)
    if sum(fewest) > number:
        raise Contradiction(Words(f"{reason}, which is too many.", lit, 0, clues))
    if sum(fewest) == number:
        dark = sum(c & ~cells & ~off for c, need, n in zip(columns, needed, fewest, strict=True) if need == n)
        white = sum(
            c & cells & ~on for c, n in zip(columns, fewest, strict=True) if (c & cells & on).bit_count() == n
        )
        yield Finding(SEVERAL_COLUMNS, dark, white, Words(f"{reason}, and that is all of it.", lit, 0, clues))
