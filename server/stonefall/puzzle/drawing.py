"""A chart as a client gets it: shapes and tools, and no rules."""

from dataclasses import dataclass

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.puzzle.tiling import Pair, Point, Tiling


@dataclass(frozen=True, slots=True)
class Tool:
    id: str
    label: str
    value: int
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Glyph:
    kind: str
    text: str
    at: Point
    cell: int | None


@dataclass(frozen=True, slots=True)
class Drawing:
    vertices: tuple[Point, ...]
    cells: tuple[tuple[int, ...], ...]
    rows: tuple[tuple[int, ...], ...]
    walls: tuple[Pair, ...]
    """Pairs of vertices. The outline is included."""
    glyphs: tuple[Glyph, ...]
    guides: tuple[tuple[Point, Point], ...]
    slots: tuple[int, ...]
    """The highest value that each slot takes."""
    tools: tuple[Tool, ...]
    fill: int
    """The value that "fill the rest" writes."""
    can_drop: bool


SHADING_TOOLS = (
    Tool("dark", "Dark", DARK, ("1", "d")),
    Tool("white", "White", WHITE, ("2", "w")),
    Tool("erase", "Erase", UNDECIDED, ("0", "e")),
)


def shading_drawing(
    chart: Chart,
    tiling: Tiling,
    glyphs: tuple[Glyph, ...],
    *,
    guides: tuple[tuple[Point, Point], ...] = (),
    can_drop: bool = False,
) -> Drawing:
    """A board on which every cell is marked Dark or White."""
    walled = set(chart.walls)
    return Drawing(
        vertices=tiling.vertices,
        cells=tiling.cells,
        rows=tiling.rows,
        walls=tuple(edge.ends for edge in tiling.edges if len(edge.cells) == 1 or edge.cells in walled),
        glyphs=glyphs,
        guides=guides,
        slots=(WHITE,) * len(tiling.cells),
        tools=SHADING_TOOLS,
        fill=WHITE,
        can_drop=can_drop,
    )
