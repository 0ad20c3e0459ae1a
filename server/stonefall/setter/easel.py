"""An empty board and its tools, as data. From these a client draws any chart on it, with no more requests."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import BaseModel

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.drawing import Drawing, Glyph
from stonefall.puzzle.entry import ClueEntry
from stonefall.puzzle.kinds import Kind, all_cells
from stonefall.puzzle.symmetry import BoardSymmetry, symmetries
from stonefall.puzzle.tiling import Point, Tiling
from stonefall.setter.formats.chart_file import link_of
from stonefall.setter.formats.vetting import tiling_within
from stonefall.setter.shaping import OutlineChoices, outline_choices

_LONGEST_LIST_DRAWN_APART = 4


@dataclass(frozen=True, slots=True)
class ClueLook:
    """How a clue with these values is drawn. Other numbers take the last look whose text is no longer."""

    values: tuple[int, ...]
    glyph: Glyph | None
    """With no place, and for an arrow with no angle."""
    mark: int
    """What it gives its cell."""


@dataclass(frozen=True, slots=True)
class CluePlace:
    at: int
    point: Point
    cells: tuple[int, ...]
    """Its cell, or else those at its edge, around its corner or in its row."""
    scope: tuple[int, ...]
    """The cells that a clue here speaks of, if they are others."""
    looks: int
    """Which of its tool's lists of looks it has."""


@dataclass(frozen=True, slots=True)
class ClueTool:
    kind: str
    entry: ClueEntry
    caption: str | None
    layer: int
    """A place holds one clue, of all the kinds in a layer. The cells are layer 0."""
    places: tuple[CluePlace, ...]
    looks: tuple[tuple[ClueLook, ...], ...]


class Easel(BaseModel):
    genre: str
    size: str
    drawing: Drawing
    """With no clue or wall, and without the rules that the solving aids use."""
    tools: tuple[ClueTool, ...]
    has_walls: bool
    has_link: bool
    """Whether puzz.link has this genre and board."""
    symmetries: tuple[BoardSymmetry, ...]
    outline: OutlineChoices | None
    """None if the board is a rectangle, whose size is WIDTHxHEIGHT."""


def easel_for(genre_id: str, size: str, max_cells: int) -> Easel:
    genre, tiling = genre_named(genre_id), tiling_within(genre_id, size, max_cells)
    empty = Chart(genre.id, size)
    layers = list(dict.fromkeys([all_cells, *(kind.places for kind in genre.kinds.values())]))
    tools = (_tool(name, kind, tiling, layers.index(kind.places)) for name, kind in genre.kinds.items())
    return Easel(
        genre=genre.id,
        size=size,
        drawing=replace(genre.draw(empty), local_rules=(), whole_rules=()),
        tools=tuple(tool for tool in tools if tool.places),
        has_walls=genre.has_walls,
        has_link=link_of(empty) is not None,
        symmetries=symmetries(tiling),
        outline=outline_choices(genre, size),
    )


def _tool(name: str, kind: Kind, tiling: Tiling, layer: int) -> ClueTool:
    entry = replace(kind.entry, most=kind.entry.most or len(tiling.cells))
    samples, places = list(_samples(entry)), []
    looks: dict[tuple[ClueLook, ...], int] = {}
    for at in range(len(kind.places(tiling))):
        aim = tiling.neighbours[at][:1] if entry.form == "arrow" else ()
        clues = [Clue(name, at, values + aim) for values in samples]
        if not kind.accepts(tiling, clues[0]):
            continue
        scope = () if aim else tuple(kind.scope(tiling, clues[0]))
        cells = scope if layer else (at,)
        point = kind.glyph(tiling, clues[0]).at if kind.glyph else tiling.centres[at]
        own = looks.setdefault(tuple(_look(kind, tiling, clue) for clue in clues), len(looks))
        places.append(CluePlace(at, point, cells, () if scope == cells else scope, own))
    return ClueTool(name, entry, kind.caption, layer, tuple(places), tuple(looks))


def _samples(entry: ClueEntry) -> Iterator[tuple[int, ...]]:
    """Values of each length, since that may decide how large they are drawn."""
    assert entry.most is not None
    if entry.form == "list":
        yield from ((1,) * length for length in range(1, _LONGEST_LIST_DRAWN_APART + 1))
    elif entry.form != "mark":
        numbers = range(entry.least, 10) if entry.most < 10 else (max(1, entry.least), 10)
        yield from ((number,) for number in numbers if number <= entry.most)
    elif not entry.choices:
        yield ()
    yield from (choice.values for choice in entry.choices)


def _look(kind: Kind, tiling: Tiling, clue: Clue) -> ClueLook:
    glyph = replace(kind.glyph(tiling, clue), at=(0, 0), cell=None) if kind.glyph else None
    if glyph and kind.entry.form == "arrow":
        return ClueLook(clue.values[:1], replace(glyph, angle=None), kind.mark(clue))
    return ClueLook(clue.values, glyph, kind.mark(clue))
