"""Steps about walls, rooms and counts. None of them needs the drop."""

from collections.abc import Iterator

from stonefall.genres.stostone.logic.masked import Contradiction, Deduction, MaskedChart
from stonefall.genres.stostone.logic.shapes import common_ground, shapes_in


def walls(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    for area in masked.areas:
        if across := masked.grid.touching(dark & area.cells) & ~area.cells & ~white:
            yield Deduction("walls", 0, across, dark & area.cells)
    for pair in masked.inner_walls:
        if dark & pair:
            yield Deduction("walls", 0, pair & ~dark or pair, dark & pair)


def room_count(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    for cells, number in masked.areas:
        yield from _count("room-count", cells, dark, white, number or 1, number or cells.bit_count())


def column_totals(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    for column in masked.grid.columns:
        yield from _count("column-totals", column, dark, white, masked.grid.half, masked.grid.half)


def _count(step: str, cells: int, dark: int, white: int, fewest: int, most: int) -> Iterator[Deduction]:
    undecided = cells & ~dark & ~white
    have = (cells & dark).bit_count()
    could_have = have + undecided.bit_count()
    if have > most or could_have < fewest:
        raise Contradiction
    if undecided and have == most:
        yield Deduction(step, 0, undecided, cells)
    elif undecided and could_have == fewest:
        yield Deduction(step, undecided, 0, cells)


def room_shapes(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    for area in masked.areas:
        if shapes := shapes_in(masked.grid, area, dark, white):
            step = "connection" if area.number is None else "room-shapes"
            yield Deduction(step, shapes.always, area.cells & ~shapes.ever, area.cells)


def shadows(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    for area in masked.areas:
        if shapes := shapes_in(masked.grid, area, dark, white):
            yield Deduction("shadow", 0, shapes.shadow & ~area.cells, area.cells)


def halves(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    unnumbered = [area for area in masked.areas if area.number is None]
    supply = masked.grid.width * masked.grid.half - sum(area.number or 0 for area in masked.areas)
    fewest = [max(1, (area.cells & dark).bit_count()) for area in unnumbered]
    most = [(area.cells & ~white).bit_count() for area in unnumbered]
    spare, lacking = supply - sum(fewest), sum(most) - supply
    if spare < 0 or lacking < 0:
        raise Contradiction
    for area, low, high in zip(unnumbered, fewest, most, strict=True):
        if high - low > min(spare, lacking) and (shapes := shapes_in(masked.grid, area, dark, white)):
            fitting = (shape for shape in shapes.each if high - lacking <= shape.bit_count() <= low + spare)
            yield Deduction("halves", *common_ground(fitting, area), sum(a.cells for a in unnumbered))


def column_shares(masked: MaskedChart, dark: int, white: int) -> Iterator[Deduction]:
    """Column totals, with each room counted for what it must and can put in the column."""
    options = [(area, shapes_in(masked.grid, area, dark, white)) for area in masked.areas]
    for column in masked.grid.columns:
        if not column & ~dark & ~white:
            continue
        crossing = [(area, shapes) for area, shapes in options if area.cells & column]
        shares = [
            shapes.shares.get(column, (0, 0)) if shapes else (0, (area.cells & column).bit_count())
            for area, shapes in crossing
        ]
        spare = masked.grid.half - sum(low for low, _ in shares)
        lacking = sum(high for _, high in shares) - masked.grid.half
        if spare < 0 or lacking < 0:
            raise Contradiction
        for (area, shapes), (low, high) in zip(crossing, shares, strict=True):
            if shapes and high - low > min(spare, lacking):
                fitting = (
                    s for s in shapes.each if high - lacking <= (s & column).bit_count() <= low + spare
                )
                yield Deduction("column-shares", *common_ground(fitting, area), column)
