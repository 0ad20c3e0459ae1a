"""What a setter may do to a board's size and outline, and the job that does it."""

from collections.abc import Sequence
from dataclasses import dataclass

from stonefall.genres import genre_named
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.outlines import Lattice, Unit
from stonefall.puzzle.reshaping import reshape, shapeable, size_after
from stonefall.puzzle.symmetry import SymmetryId, images_of
from stonefall.puzzle.tiling import Point, reading_order
from stonefall.setter.formats.chart_file import read_draft_file
from stonefall.setter.formats.vetting import tiling_within


@dataclass(frozen=True, slots=True)
class OutlineUnit:
    centre: Point
    """It names the unit, on every outline."""
    polygon: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class StartingSize:
    size: str
    units: int


@dataclass(frozen=True, slots=True)
class OutlineChoices:
    unit: str
    """What is added or removed as a whole: `cell`, `dodecagon` or `block`."""
    sizes: tuple[StartingSize, ...]
    """Regular boards, smallest first."""
    addable: tuple[OutlineUnit, ...]
    removable: tuple[OutlineUnit, ...]
    needed: tuple[OutlineUnit, ...]
    """The board's other units. None of them can go by itself."""


def outline_choices(genre: Genre, size: str) -> OutlineChoices | None:
    """None if the board is a rectangle, whose size is WIDTHxHEIGHT."""
    if not isinstance(boards := genre.boards, NamedBoards):
        return None
    lattice, outline = boards.lattice, boards.outline(size)
    removable = lattice.removable(outline)
    return OutlineChoices(
        unit=lattice.unit,
        sizes=tuple(StartingSize(each, len(boards.outline(each))) for each in boards.to_start_from),
        addable=_drawn(lattice, lattice.addable(outline)),
        removable=_drawn(lattice, removable),
        needed=_drawn(lattice, set(outline) - removable),
    )


def reshaped(
    text: str,
    size: str | None,
    add: Sequence[Point],
    remove: Sequence[Point],
    symmetry: SymmetryId | None,
    max_cells: int,
) -> Chart:
    chart = read_draft_file(text, max_cells)
    genre, size = genre_named(chart.genre), chart.size if size is None else size
    tiling_within(genre.id, size, max_cells)
    if add or remove:
        size = size_after(genre, size, *(_with_images(genre, size, each, symmetry) for each in (add, remove)))
        tiling_within(genre.id, size, max_cells)
    return reshape(genre, chart, size)


def _with_images(
    genre: Genre, size: str, centres: Sequence[Point], symmetry: SymmetryId | None
) -> list[Point]:
    """A small board may have a symmetry that its lattice lacks, so some images are of no unit."""
    images = images_of(genre.tiling(size), symmetry, centres) if symmetry else ()
    return [*centres, *filter(shapeable(genre).lattice.unit_at, images)]


def _drawn(lattice: Lattice, units: set[Unit]) -> tuple[OutlineUnit, ...]:
    drawn = (OutlineUnit(_short(lattice.centre(u)), tuple(map(_short, lattice.polygon(u)))) for u in units)
    return tuple(sorted(drawn, key=lambda unit: reading_order(unit.centre)))


def _short(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
