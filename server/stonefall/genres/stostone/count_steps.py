"""Steps that count Dark cells: half of each column, and so half of the board."""

from collections.abc import Iterator
from functools import lru_cache, partial

from stonefall.genres.stostone.masked import Area, Grid, MaskedChart
from stonefall.genres.stostone.shapes import common_ground, shapes_in
from stonefall.puzzle.reasoning.counts import Count, count
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.wording import counted, spelled
from stonefall.puzzle.steps import Technique

COLUMN_TOTALS = Technique(
    "Column totals", "easy", 3, "Stones fall straight, so each column is exactly half Dark."
)
HALVES = Technique(
    "Count the halves",
    "easy",
    12,
    "Half the board is Dark, so the rooms with no number supply what the numbers leave.",
)
COLUMN_SHARES = Technique(
    "Column shares", "medium", 14, "Add up what each room must and can put into a column."
)


def rules(masked: MaskedChart) -> Iterator[Rule]:
    grid = masked.grid
    unnumbered = tuple(area for area in masked.areas if area.number is None)
    supply = grid.width * grid.half - sum(area.number or 0 for area in masked.areas)
    yield _halves_rule(grid, unnumbered, supply)
    for column in grid.columns:
        yield count(COLUMN_TOTALS, Count(column, grid.half, grid.half, "column"))
        yield _shares_rule(grid, column, tuple(area for area in masked.areas if area.cells & column))


@lru_cache(maxsize=256)
def _halves_rule(grid: Grid, areas: tuple[Area, ...], supply: int) -> Rule:
    return Rule("easy", sum(area.cells for area in areas), partial(_halves, grid, areas, supply))


@lru_cache(maxsize=1024)
def _shares_rule(grid: Grid, column: int, areas: tuple[Area, ...]) -> Rule:
    return Rule("medium", sum(area.cells for area in areas), partial(_shares, grid, column, areas))


def _range(fewest: int, most: int, low: int, high: int) -> str:
    """The part of `fewest` to `most` that says more than `low` to `high`."""
    if fewest >= most:
        return "exactly " * bool(most) + counted(most, "cell")
    if fewest > low and most < high:
        return f"{spelled(fewest)} to {counted(most, 'cell')}"
    return f"at least {counted(fewest, 'cell')}" if fewest > low else f"at most {counted(most, 'cell')}"


def _halves(grid: Grid, areas: tuple[Area, ...], supply: int, on: int, off: int) -> Iterator[Finding]:
    fewest = [max(1, (area.cells & on).bit_count()) for area in areas]
    most = [(area.cells & ~off).bit_count() for area in areas]
    spare, lacking, lit = supply - sum(fewest), sum(most) - supply, sum(area.cells for area in areas)
    opening = (
        "Half the board is Dark, "
        f"and the numbers leave {counted(max(0, supply), 'cell')} for the lit rooms, which have no number."
    )
    if spare < 0 or lacking < 0:
        raise Contradiction(Words(f"{opening} They would have too {'many' if spare < 0 else 'few'}.", lit))
    for area, low, high in zip(areas, fewest, most, strict=True):
        if high - low > min(spare, lacking) and (shapes := shapes_in(grid, area, on, off)):
            size = _range(max(low, high - lacking), min(high, low + spare), low, high)
            words = Words(f"{opening} So the framed room's stone has {size}.", lit, area.cells)
            fitting = (shape for shape in shapes.each if high - lacking <= shape.bit_count() <= low + spare)
            yield common_ground(HALVES, fitting, area, words)


def _shares(grid: Grid, column: int, areas: tuple[Area, ...], on: int, off: int) -> Iterator[Finding]:
    """Column totals, with each room counted for what it must and can put in the column."""
    if not column & ~(on | off):
        return
    options = [shapes_in(grid, area, on, off) for area in areas]
    shares = [
        shapes.shares.get(column, (0, 0))
        if shapes
        else ((area.cells & column & on).bit_count(), (area.cells & column & ~off).bit_count())
        for area, shapes in zip(areas, options, strict=True)
    ]
    fewest, most = map(sum, zip(*shares, strict=True))
    spare, lacking = grid.half - fewest, most - grid.half
    needs = f"The lit column needs {counted(grid.half, 'Dark cell')}"
    if spare < 0 or lacking < 0:
        gives = f"at least {spelled(fewest)}" if spare < 0 else f"at most {spelled(most)}"
        raise Contradiction(Words(f"{needs}, and its rooms' stones would put {gives} into it.", column))
    for area, shapes, (low, high) in zip(areas, options, shares, strict=True):
        if shapes and high - low > min(spare, lacking):
            own = max(low, high - lacking), min(high, low + spare)
            others = _range(fewest - low, most - high, 0, grid.half)
            reason = (
                f"{needs}. The other rooms' stones put {others} into it, "
                f"so the framed room's has {_range(*own, low, high)} there."
            )
            words = Words(reason, column, area.cells, area.clues)
            fitting = (s for s in shapes.each if high - lacking <= (s & column).bit_count() <= low + spare)
            yield common_ground(COLUMN_SHARES, fitting, area, words)
