"""A chart as a client gets it: shapes, tools and local rules, and no genre."""

from dataclasses import dataclass
from typing import Literal

from stonefall.puzzle.chart import Chart, is_own_outline
from stonefall.puzzle.holes import small_holes
from stonefall.puzzle.local_rules import LocalRule
from stonefall.puzzle.marks import DARK, LINE, UNDECIDED, WHITE, Marks
from stonefall.puzzle.tiling import Pair, Point, Tiling
from stonefall.puzzle.whole_rules import WholeRule

Shape = Literal["plain", "ring", "double ring", "badge", "dot"]
Trace = Literal["wall", "loop"]
ToolKind = Literal["shade", "line", "digit", "pencil", "edge"]


@dataclass(frozen=True, slots=True)
class Tool:
    id: str
    label: str
    value: int
    keys: tuple[str, ...]
    kind: ToolKind = "shade"
    """It writes its value in cells, links or edges. A digit tool adds a digit to it."""


@dataclass(frozen=True, slots=True)
class Light:
    """The cells that light up while `cell` has the focus."""

    cell: int
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Glyph:
    kind: str
    text: str
    at: Point
    cell: int | None
    shape: Shape = "plain"
    size: float = 0.52
    """The height of the text. A shape's radius is three quarters of it."""
    angle: int | None = None
    """An arrowhead, in degrees clockwise from the right."""


@dataclass(frozen=True, slots=True)
class Drawing:
    """The slots are the cells, the links, each cell's pencil marks if there are digits, and the edges."""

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
    given: Marks
    """The marks at the start. A slot that has one cannot be changed."""
    trace: Trace | None = None
    """A line that follows from the shading: around the Dark cells, or through them."""
    links: tuple[Pair, ...] = ()
    """Pairs of cells that a line may join."""
    digits: tuple[int, ...] = ()
    """Cells that take a digit."""
    unshaded: tuple[int, ...] = ()
    """Those of them that take nothing else."""
    blocks: tuple[int, ...] = ()
    """Cells that are not played, and are drawn black. Each is given as White."""
    holes: tuple[tuple[Point, ...], ...] = ()
    """The gaps in the board that could be taken for cells. They are filled in like the rim."""
    lights: tuple[Light, ...] = ()
    local_rules: tuple[LocalRule, ...] = ()
    edges: tuple[Pair, ...] = ()
    """Pairs of cells whose common side takes a note."""
    whole_rules: tuple[WholeRule, ...] = ()

    @property
    def answer_slots(self) -> int:
        """How many slots an answer has. Pencil marks and notes on edges are no part of it."""
        return len(self.cells) + len(self.links)

    def line_ends(self, marks: Marks) -> list[Pair]:
        lines = marks[len(self.cells) :]
        return [link for link, mark in zip(self.links, lines, strict=False) if mark == LINE]


SHADING_TOOLS = (
    Tool("dark", "Dark", DARK, ("1", "d")),
    Tool("white", "White", WHITE, ("2", "w")),
    Tool("erase", "Erase", UNDECIDED, ("0", "e")),
)


def shading_drawing(chart: Chart, tiling: Tiling, glyphs: tuple[Glyph, ...]) -> Drawing:
    """A board on which every cell is marked Dark or White."""
    walled = set(chart.walls)
    return Drawing(
        vertices=tiling.vertices,
        cells=tiling.cells,
        rows=tiling.rows,
        walls=tuple(edge.ends for edge in tiling.edges if len(edge.cells) == 1 or edge.cells in walled),
        glyphs=glyphs,
        guides=(),
        slots=(WHITE,) * len(tiling.cells),
        tools=SHADING_TOOLS,
        fill=WHITE,
        can_drop=False,
        given=(UNDECIDED,) * len(tiling.cells),
        holes=small_holes(tiling) if is_own_outline(chart.size) else (),
    )
