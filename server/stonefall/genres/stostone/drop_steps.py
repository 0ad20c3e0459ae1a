"""Steps about the drop.

In an answer every Dark cell falls by the number of White cells under it, and a stone falls in one piece.
So a stone has equally many White cells under it in each of its columns.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from stonefall.genres.stostone.masked import Grid, MaskedChart, columns_of
from stonefall.puzzle.bits import cells_of, parts
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.wording import counted
from stonefall.puzzle.steps import Technique

FLOOR = Technique(
    "Reach the floor",
    "medium",
    9,
    "A column's lowest stone has to land on the floor, so nothing may catch it on the way.",
)
ROOF = Technique(
    "No roof over a hollow",
    "medium",
    11,
    "A stone falls by the White cells under it, so it needs equally many in each of its columns.",
)


def rules(masked: MaskedChart) -> Iterator[Rule]:
    yield _joined_cells_rule(masked.grid)
    yield from (_room_rule(masked.grid, area.cells) for area in masked.areas if area.cells.bit_count() > 2)


@cache
def _joined_cells_rule(grid: Grid) -> Rule:
    def apply(dark: int, white: int) -> Iterator[Finding]:
        for stone in parts(dark, grid.neighbours):
            beside, columns = _surroundings(grid, stone)
            yield from _about_stone(grid, stone, beside, dark & columns, white & columns)

    return Rule("medium", grid.everything, apply)


@lru_cache(maxsize=4096)
def _surroundings(grid: Grid, stone: int) -> tuple[int, int]:
    """The cells that might join it, and all the columns that bear on its fall."""
    beside = grid.beside(stone)
    return beside, columns_of(grid, stone | beside)


# The rule reads the whole board, but one more mark leaves most stones' columns as they were.
@lru_cache(maxsize=8192)
def _about_stone(grid: Grid, stone: int, beside: int, dark: int, white: int) -> tuple[Finding, ...]:
    return tuple(_falls_in_one_piece(grid, stone, beside, dark, white))


@lru_cache(maxsize=1024)
def _room_rule(grid: Grid, room: int) -> Rule:
    """A room's Dark cells fall together, even before they are joined."""

    def apply(dark: int, white: int) -> Iterator[Finding]:
        if dark & room:
            yield from _falls_in_one_piece(grid, dark & room, room, dark, white)

    return Rule("medium", columns_of(grid, room), apply)


def _falls_in_one_piece(grid: Grid, stone: int, might_join: int, dark: int, white: int) -> Iterator[Finding]:
    falls = {cell: _fall_range(grid, cell, dark, white) for cell in cells_of(stone)}
    deepest, shallowest = max(falls, key=lambda c: falls[c][0]), min(falls, key=lambda c: falls[c][1])
    least, most = falls[deepest][0], falls[shallowest][1]
    technique = FLOOR if any(not grid.under[cell] & ~white for cell in falls) else ROOF

    def words(at_least: bool, rest: str, other: int) -> Words:
        cell, subject = deepest if at_least else shallowest, "The framed stone"
        reason = f"{_falls(grid, cell, at_least, dark, white, subject)} {rest}"
        return Words(reason, grid.columns[cell % grid.width] | grid.columns[other % grid.width], stone)

    if least > most:
        raise Contradiction(words(True, _falls(grid, shallowest, False, dark, white, "But it"), shallowest))
    for cell in (cell for cell, own in falls.items() if own != (least, most)):
        for at_least, where, darkened, whitened in _to_fall(grid, cell, least, most, dark, white):
            so = (
                "It falls in one piece, "
                f"so in column {cell % grid.width + 1} the undecided cells {where} it are "
                f"{'Dark' if darkened else 'White'}."
            )
            yield Finding(technique, darkened, whitened, words(at_least, so, cell))
    for cell in cells_of(might_join & ~dark & ~white):
        low, high = _fall_range(grid, cell, dark, white)
        if low > most or high < least:
            own = _falls(
                grid,
                cell,
                low > most,
                dark,
                white,
                f"A part of it in row {cell // grid.width + 1}",
                "would fall",
            )
            lowest = technique is ROOF and not grid.under[cell] & ~white
            yield Finding(
                FLOOR if lowest else technique,
                0,
                1 << cell,
                words(low <= most, f"{own} So that cell is White.", cell),
            )


def _fall_range(grid: Grid, cell: int, dark: int, white: int) -> tuple[int, int]:
    """Half of a column is White, so what lies over a Dark cell also limits what lies under it."""
    under, over = grid.under[cell], grid.over[cell]
    return (
        max((under & white).bit_count(), grid.half - (over & ~dark).bit_count()),
        min((under & ~dark).bit_count(), grid.half - (over & white).bit_count()),
    )


def _falls(
    grid: Grid, cell: int, at_least: bool, dark: int, white: int, subject: str, verb: str = "falls"
) -> str:
    column = grid.columns[cell % grid.width]
    return _fall_in_words(grid, cell, at_least, dark & column, white & column, subject, verb)


@lru_cache(maxsize=8192)
def _fall_in_words(
    grid: Grid, cell: int, at_least: bool, dark: int, white: int, subject: str, verb: str
) -> str:
    rows = _fall_range(grid, cell, dark, white)[not at_least]
    is_under = rows == (grid.under[cell] & (white if at_least else ~dark)).bit_count()
    whites = rows if is_under else grid.half - rows
    has = "has" if is_under == at_least else "can have only" if whites else "can have"
    column = f"column {cell % grid.width + 1}" + ", which is half White," * (not is_under)
    why = f"{column} {has} {counted(whites, 'White cell')} {'under' if is_under else 'over'} it"
    if not (rows or at_least):
        return f"{subject} {'cannot' if verb == 'falls' else 'could not'} fall at all, since {why}."
    return f"{subject} {verb} at {'least' if at_least else 'most'} {counted(rows, 'row')}, since {why}."


def _to_fall(
    grid: Grid, cell: int, least: int, most: int, dark: int, white: int
) -> Iterator[tuple[bool, str, int, int]]:
    """What a cell's column must hold for such a fall, and whether `least` is the bound that says so."""
    sides = (
        ("under", grid.under[cell], least, most),
        ("over", grid.over[cell], grid.half - most, grid.half - least),
    )
    for where, cells, fewest_white, most_white in sides:
        if undecided := cells & ~dark & ~white:
            if (cells & white).bit_count() == most_white:
                yield where == "over", where, undecided, 0
            elif (cells & ~dark).bit_count() == fewest_white:
                yield where == "under", where, 0, undecided
