"""Steps about one room and its walls."""

from collections.abc import Iterator
from functools import lru_cache, partial

from stonefall.genres.stostone.masked import Area, Grid, MaskedChart
from stonefall.genres.stostone.shapes import MOST_OPEN_CELLS, Shapes, shapes_in
from stonefall.puzzle.bits import flood, parts
from stonefall.puzzle.reasoning.connection import connected
from stonefall.puzzle.reasoning.counts import Count, apart, count
from stonefall.puzzle.reasoning.rule import Case, Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.totals import Total, TotalSteps
from stonefall.puzzle.reasoning.ways import MOST_WAYS
from stonefall.puzzle.reasoning.wording import counted, only
from stonefall.puzzle.steps import Technique

COUNT = Technique("Count the room", "easy", 2, "A room's stone has to reach its size, and cannot pass it.")
WALLS = Technique("Walls", "easy", 2, "A Dark cell makes its neighbour across a wall White.")
SHAPES = Technique(
    "Room shapes",
    "easy",
    5,
    "Try each way in which a stone of its size fits a room, and mark what they have in common.",
)
CONNECTION = Technique("Connection", "easy", 6, "A room's Dark cells have to join into one stone.")
REACH = Technique(
    "Reach", "easy", 7, "In a large room, a stone has only so many cells with which to get anywhere."
)
SHADOWS = Technique(
    "Shadows", "medium", 8, "A cell that the next room's stone touches, however it lies, is White."
)


def rules(masked: MaskedChart) -> Iterator[Rule]:
    for area in masked.areas:
        yield from _in_room(masked.grid, area)
    for a, b in masked.inner_walls:
        yield from (apart(WALLS, a, 1 << b, " across a wall"), apart(WALLS, b, 1 << a, " across a wall"))


@lru_cache(maxsize=4096)
def _in_room(grid: Grid, area: Area) -> tuple[Rule, ...]:
    cells, number, clues = area
    with_border = cells | grid.touching(cells)
    name = f"room of {number}" if number else "room"
    found = [
        count(COUNT, Count(cells, number or 1, number or cells.bit_count(), name, clues)),
        Rule("easy", with_border, partial(_walls, grid, cells)),
        Rule("medium", with_border, partial(_shadows, grid, area)),
    ]
    if number:
        found.append(Rule("easy", cells, partial(_shapes, grid, area)))
    if not number or cells.bit_count() > MOST_OPEN_CELLS:
        found.append(
            connected(CONNECTION, grid.neighbours, cells, dark=True, rest="the rest of the room's stone")
        )
    return tuple(found)


def _walls(grid: Grid, cells: int, on: int, off: int) -> Iterator[Finding]:
    across = grid.touching(on & cells) & ~cells
    if across & on:
        touching = across & on | grid.touching(across & on) & on & cells
        raise Contradiction(Words("The framed Dark cells would touch across a wall.", touching, touching))
    if across := across & ~off:
        words = Words(
            "The framed stone lies at a wall, and no other may touch it there.",
            across,
            grid.touching(across) & on & cells,
        )
        yield Finding(WALLS, 0, across, words)


def _shapes(grid: Grid, area: Area, on: int, off: int) -> Iterator[Finding]:
    shapes = shapes_in(grid, area, on, off)
    if shapes is None:
        yield from _reach(grid, area, on, off)
        return
    fits = f"A stone of {area.number} fits this room in {_ways(shapes)}"
    always, never = shapes.always & ~on, area.cells & ~shapes.ever & ~off
    if len(shapes.each) == 1:
        yield Finding(SHAPES, always, never, Words(f"{fits}.", area.cells, 0, area.clues))
        return
    words = partial(Words, focus=area.cells, clues=area.clues)
    cases = partial(_cases, area, shapes)
    yield Finding(SHAPES, always, 0, words(f"{fits}, and each covers what is framed.", framed=always), cases)
    yield Finding(SHAPES, 0, never, words(f"{fits}, and none covers what is framed.", framed=never), cases)


def _shadows(grid: Grid, area: Area, on: int, off: int) -> Iterator[Finding]:
    if (shapes := shapes_in(grid, area, on, off)) and (shadow := shapes.shadow & ~area.cells & ~off):
        reason = (
            f"This room's stone can lie in {_ways(shapes)}, and always touches what is framed across a wall."
        )
        yield Finding(
            SHADOWS, 0, shadow, Words(reason, area.cells, shadow, area.clues), partial(_cases, area, shapes)
        )


def _ways(shapes: Shapes) -> str:
    return (
        only(len(shapes.each), "way") if len(shapes.each) <= MOST_WAYS else counted(len(shapes.each), "way")
    )


def _cases(area: Area, shapes: Shapes) -> list[Case]:
    """Many shapes are seen together, and not one by one."""
    return [
        Case(
            shape,
            0,
            Words(
                f"The stone could lie like this (way {n} of {len(shapes.each)}).", area.cells, 0, area.clues
            ),
            0.5,
        )
        for n, shape in enumerate(shapes.each if len(shapes.each) <= MOST_WAYS else (), 1)
    ]


def _reach(grid: Grid, area: Area, on: int, off: int) -> Iterator[Finding]:
    """Stands in for the shapes, where there are too many to try."""
    assert area.number
    free, clues = area.cells & ~off, area.clues
    for space in (space for space in parts(free, grid.neighbours) if space.bit_count() < area.number):
        reason = f"The lit space has {only(space.bit_count(), 'cell')}, and this stone needs {area.number}."
        yield Finding(REACH, 0, space, Words(reason, space, 0, clues))
    if not on:
        return
    stone = Total(grid.neighbours, on & -on, area.number, "this room's stone", clues)
    yield from stone.findings(TotalSteps.all_named(REACH), area.cells, on, off)
    lacking = area.number - on.bit_count()
    for piece in parts(on, grid.neighbours):
        reached = piece
        for _ in range(lacking):
            reached |= grid.touching(reached) & free
            reached |= flood(grid.touching(reached), on, grid.neighbours)
        reason = (
            f"This room's stone may have {counted(lacking, 'more cell')}, "
            "so from the framed part it reaches only the lit ones."
        )
        yield Finding(REACH, 0, area.cells & ~reached, Words(reason, reached, piece, clues))
