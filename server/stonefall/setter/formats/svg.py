"""A chart as a picture, in greys that print well and leave room for a pencil."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from html import escape
from math import dist
from typing import NamedTuple

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing, Glyph
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import Marks, dark_cells, digits_in
from stonefall.puzzle.tiling import Point, centre_of

_PIXELS_PER_UNIT = 48
_MARGIN = 0.2
_CAPTION_SIZE = 0.36
_INK = "#15181d"
_SHADE = "#b2b8c1"
_GRID = "#7d838c"
_ACCENT = "#b8481a"
_LEAST_CLOSE_UP = 4
_FAINT = 0.72
"""How much a figure's cells fade outside its focus."""


class Font(NamedTuple):
    family: str
    scale: float = 1
    """Makes its digits as tall as a sans-serif's."""


class Picture(NamedTuple):
    svg: str
    width: float
    """In the drawing's units. A square cell is 1."""
    height: float


def write_svg(chart: Chart, marks: Marks = ()) -> str:
    """With the chart's title and author beneath it."""
    drawing = genre_named(chart.genre).draw(chart)
    left, top, width, height = _bounds(drawing)
    byline = chart.author and f"by {chart.author}"
    title = " ".join(filter(None, (chart.title or genre_named(chart.genre).name, byline)))
    captions = ""
    for line in filter(None, (chart.title, byline)):
        # No letter is much wider than it is high.
        size = min(_CAPTION_SIZE, (width - 2 * _MARGIN) / len(line))
        height += 1.5 * size
        place = f'x="{left + width / 2:.4g}" y="{top + height - _MARGIN:.4g}"'
        captions += f'<text {place} font-size="{size:.3g}">{_as_text(line)}</text>'
    font = Font("sans-serif")
    parts = [f"<title>{_as_text(title)}</title>", *_board(drawing, marks or drawing.given, font), captions]
    return _document(parts, font, left, top, width, height).svg


def picture_of(figure: Figure, font: Font) -> Picture:
    """The board alone, for a page that has its own captions. One with a focus is a close-up of that."""
    genre = genre_named(figure.chart.genre)
    drawing = genre.draw(figure.chart)
    marks = figure.marks or drawing.given
    if figure.dropped and genre.inspect:
        return _document(_pile(drawing, genre.inspect(figure.chart, marks)), font, *_bounds(drawing))
    if figure.focus:
        return _close_up(figure, drawing, font)
    return _document(_board(drawing, marks, font), font, *_bounds(drawing))


def _close_up(figure: Figure, drawing: Drawing, font: Font) -> Picture:
    # The clue that a figure is about may lie beside its focus.
    clue_cells = [light.cell for light in drawing.lights if set(light.cells) == set(figure.focus)]
    if len(figure.chart.clues) <= 2:
        clue_cells += [glyph.cell for glyph in drawing.glyphs if glyph.cell is not None]
    shown = sorted({*figure.focus, *clue_cells})
    # These are in no cell, so the veil's edge would cut them in two.
    loose = [g for g in drawing.glyphs if g.cell is None and (g.text or _is_within(g, shown, drawing))]
    corners = (drawing.vertices[vertex] for cell in shown for vertex in drawing.cells[cell])
    xs, ys = zip(*corners, *(glyph.at for glyph in loose), strict=True)
    side = max(_LEAST_CLOSE_UP, max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    left, top = (min(xs) + max(xs) - side) / 2, (min(ys) + max(ys) - side) / 2
    frame = [(left + x * side, top + y * side) for x, y in ((-1, -1), (2, -1), (2, 2), (-1, 2))]
    veil = f"{_polyline(frame)}Z{_cells(drawing, shown)}"

    def is_in_view(at: Point) -> bool:
        return bool(left < at[0] < left + side and top < at[1] < top + side)

    parts = [
        *_board(drawing, figure.marks, font, is_in_view),
        f'<path d="{veil}" fill="#fff" fill-opacity="{_FAINT}" fill-rule="evenodd"/>',
        _stroke(_rim(drawing, figure.focus), 0.07, _ACCENT),
        _writing(_glyph(glyph, font) for glyph in loose),
    ]
    return _document(parts, font, left, top, side, side)


def _is_within(glyph: Glyph, cells: Iterable[int], drawing: Drawing) -> bool:
    """For one on the middle of a side."""
    middles = (_middle(drawing, side) for cell in cells for side in _sides(drawing, cell))
    return any(dist(glyph.at, middle) < 0.1 for middle in middles)


def _bounds(drawing: Drawing) -> tuple[float, float, float, float]:
    reach = [
        (g.at[0] + side * g.size, g.at[1] + side * g.size)
        for g in drawing.glyphs
        if g.cell is None
        for side in (-1, 1)
    ]
    used = (drawing.vertices[vertex] for cell in drawing.cells for vertex in cell)
    xs, ys = zip(*used, *reach, strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    return left, top, max(xs) + _MARGIN - left, max(ys) + _MARGIN - top


def _document(parts: list[str], font: Font, left: float, top: float, width: float, height: float) -> Picture:
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:g} {top:g} {width:g} {height:g}" '
        f'width="{width * _PIXELS_PER_UNIT:.0f}" height="{height * _PIXELS_PER_UNIT:.0f}" '
        f'font-family="{font.family}" text-anchor="middle" fill="{_INK}" '
        'stroke-linecap="round" stroke-linejoin="round">'
    )
    return Picture("\n".join([head, *filter(None, parts), "</svg>\n"]), width, height)


def _board(
    drawing: Drawing, marks: Marks, font: Font, is_in_view: Callable[[Point], bool] = lambda _: True
) -> list[str]:
    """Text that is out of view is left out, or a PDF's reader would still select it."""
    in_cells, everything = marks[: len(drawing.cells)], _cells(drawing, range(len(drawing.cells)))
    centres = [centre_of([drawing.vertices[vertex] for vertex in cell]) for cell in drawing.cells]
    dark, blocks = dark_cells(in_cells), set(drawing.blocks)
    clues = [_glyph(glyph, font, glyph.cell in blocks) for glyph in drawing.glyphs if is_in_view(glyph.at)]
    written: list[str] = []
    for cell, digit in digits_in(in_cells).items():
        if is_in_view(centres[cell]):
            glyph = _glyph(Glyph("digit", str(digit), centres[cell], cell), font)
            (clues if drawing.given[cell] else written).append(glyph)
    walls = "".join(_polyline([drawing.vertices[vertex] for vertex in wall]) for wall in drawing.walls)
    return [
        f'<path d="{everything}" fill="#fff"/>',
        f'<path d="{_cells(drawing, dark)}" fill="{_SHADE}"/>',
        f'<path d="{_cells(drawing, drawing.blocks)}{"".join(map(_polyline, drawing.holes))}"/>',
        _stroke(everything, 0.02, _GRID),
        _guides(drawing),
        _stroke(walls, 0.045 if drawing.trace == "wall" else 0.08),
        _stroke(_rim(drawing, dark), 0.15) if drawing.trace == "wall" else "",
        # White, so that a clue can be read on it.
        _stroke(_loop(drawing, dark, centres), 0.1, "#fff") if drawing.trace == "loop" else "",
        _stroke("".join(_polyline([centres[a], centres[b]]) for a, b in drawing.line_ends(marks)), 0.11),
        "".join(written),
        _writing(clues),
    ]


def _pile(drawing: Drawing, landing: Landing) -> list[str]:
    everything = range(len(drawing.cells))
    stones = (
        f'<g transform="translate(0 {piece.fall})"><path d="{_cells(drawing, piece.cells)}" fill="{_SHADE}"/>'
        f"{_stroke(_rim(drawing, piece.cells), 0.05)}</g>"
        for piece in landing.pieces
    )
    grid = _stroke(_cells(drawing, everything), 0.02, _GRID)
    return [grid, *stones, _guides(drawing), _stroke(_rim(drawing, everything), 0.08)]


def _guides(drawing: Drawing) -> str:
    """Arrowheads outside the board. In one ink, a line across it would be taken for a wall."""
    heads = ""
    for ends in drawing.guides:
        for (x, y), (far_x, far_y) in (ends, ends[::-1]):
            length = dist((x, y), (far_x, far_y))
            dx, dy = (x - far_x) / length, (y - far_y) / length
            corners = ((0.05, 0), (0.19, 0.09), (0.19, -0.09))
            heads += _polyline(
                [(x + out * dx - side * dy, y + out * dy + side * dx) for out, side in corners]
            )
    return heads and f'<path d="{heads}"/>'


def _sides(drawing: Drawing, cell: int) -> list[tuple[int, int]]:
    corners = drawing.cells[cell]
    return [(min(ends), max(ends)) for ends in zip(corners, corners[1:] + corners[:1], strict=True)]


def _middle(drawing: Drawing, side: tuple[int, int]) -> Point:
    return centre_of([drawing.vertices[end] for end in side])


def _rim(drawing: Drawing, cells: Iterable[int]) -> str:
    uses = Counter(side for cell in cells for side in _sides(drawing, cell))
    return "".join(_polyline([drawing.vertices[end] for end in side]) for side in uses if uses[side] == 1)


def _loop(drawing: Drawing, cells: Sequence[int], centres: Sequence[Point]) -> str:
    uses = Counter(side for cell in cells for side in _sides(drawing, cell))
    return "".join(
        _polyline([centres[cell], _middle(drawing, side)])
        for cell in cells
        for side in _sides(drawing, cell)
        if uses[side] == 2
    )


def _cells(drawing: Drawing, cells: Iterable[int]) -> str:
    return "".join(_polyline([drawing.vertices[v] for v in drawing.cells[cell]]) + "Z" for cell in cells)


def _stroke(path: str, width: float, ink: str = _INK) -> str:
    return path and f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def _writing(glyphs: Iterable[str]) -> str:
    return f'<g font-weight="bold" word-spacing="0.07">{"".join(glyphs)}</g>'


def _as_text(words: str) -> str:
    """Without the characters that XML forbids. Joiners stay, because emoji and Persian need them."""
    return escape("".join(sign for sign in words if sign.isprintable() or sign in "\u200c\u200d"))


def _glyph(glyph: Glyph, font: Font, on_black: bool = False) -> str:
    radius = 0.75 * glyph.size
    radii = {"plain": [], "double ring": [radius, 0.6 * radius]}.get(glyph.shape, [radius])
    fill = _INK if glyph.shape == "dot" else "#fff"
    parts = [f'<circle r="{r:.3g}" fill="{fill}" stroke="{_INK}" stroke-width="0.035"/>' for r in radii]
    if glyph.angle is not None:
        parts.append(
            f'<path d="M{radius - 0.08:.3g} -.1l.28 .1l-.28 .1l.07 -.1z" transform="rotate({glyph.angle})"/>'
        )
    if glyph.text:
        place = f'y="{0.35 * glyph.size:.3g}" font-size="{glyph.size * font.scale:.3g}"'
        parts.append(f"<text {place}>{escape(glyph.text)}</text>")
    ink = ' fill="#fff"' if on_black else ""
    return f'<g transform="translate({glyph.at[0]:.4g} {glyph.at[1]:.4g})"{ink}>{"".join(parts)}</g>'


def _polyline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.4g} {y:.4g}" for x, y in points)
