"""Giving a chart another size or outline, with all of it that still fits."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.groups import groups, passages
from stonefall.puzzle.outlines import Unit
from stonefall.puzzle.positions import cell_positions, place_positions, placed_clues
from stonefall.puzzle.tiling import Pair, Point, Tiling


def shapeable(genre: Genre) -> NamedBoards:
    if not isinstance(genre.boards, NamedBoards):
        raise ChartError(f"A {genre.name} board is a rectangle, so only its width and height can change.")
    return genre.boards


def units_at(genre: Genre, centres: Iterable[Point]) -> frozenset[Unit]:
    lattice, found = shapeable(genre).lattice, set()
    for x, y in centres:
        if (unit := lattice.unit_at((x, y))) is None:
            raise ChartError(f"{genre.name} has no {lattice.unit} with its centre at x {x:g}, y {y:g}.")
        found.add(unit)
    return frozenset(found)


def size_after(genre: Genre, size: str, add: Iterable[Point] = (), remove: Iterable[Point] = ()) -> str:
    """Units are named by their centres. Raises ChartError for an outline that the rules cannot take."""
    boards = shapeable(genre)
    outline = (boards.outline(size) | units_at(genre, add)) - units_at(genre, remove)
    return size if outline == boards.outline(size) else boards.size_of(outline)


def reshape(genre: Genre, chart: Chart, size: str) -> Chart:
    """Clues and walls stay where they lie, under their new numbers. Those that have no place there go."""
    if size == chart.size:
        return chart
    before, after = genre.tiling(chart.size), genre.tiling(size)
    numbers = {position: cell for cell, position in enumerate(cell_positions(genre.boards, after))}
    moved = {
        cell: numbers[at] for cell, at in enumerate(cell_positions(genre.boards, before)) if at in numbers
    }
    walls = [(moved[a], moved[b]) for a, b in chart.walls if a in moved and b in moved]
    walls += _walls_of_new_cells(before, chart.walls, after, moved)
    clues = tuple(_carried(genre, chart, after))
    return replace(
        chart, size=size, walls=tuple(walls), clues=clues, difficulty=None, teaches=None, answer=None
    )


def _carried(genre: Genre, chart: Chart, after: Tiling) -> Iterator[Clue]:
    cells = {position: cell for cell, position in enumerate(cell_positions(genre.boards, after))}
    places = {
        kind: {position: place for place, position in enumerate(place_positions(genre, after, kind))}
        for kind in {clue.kind for clue in chart.clues}
    }
    for kind, at, values in placed_clues(genre, chart):
        if at in places[kind] and all(isinstance(value, int) or value in cells for value in values):
            clue = Clue(kind, places[kind][at], tuple(v if isinstance(v, int) else cells[v] for v in values))
            if genre.kinds[kind].accepts(after, clue):
                yield clue


def _walls_of_new_cells(
    before: Tiling, walls: Iterable[Pair], after: Tiling, moved: Mapping[int, int]
) -> list[Pair]:
    """A new cell joins the nearest region, and is walled off from the others. So no two regions merge."""
    regions = groups(range(len(before.cells)), passages(before, list(walls)))
    region_of = {moved[cell]: index for index, cells in enumerate(regions) for cell in cells if cell in moved}
    kept, reached = set(region_of), sorted(region_of)
    for cell in reached:
        for other in after.neighbours[cell]:
            if other not in region_of:
                region_of[other] = region_of[cell]
                reached.append(other)
    return [
        (cell, other)
        for cell in region_of.keys() - kept
        for other in after.neighbours[cell]
        if region_of[cell] != region_of[other]
    ]
