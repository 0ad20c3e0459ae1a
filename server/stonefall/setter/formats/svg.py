"""A chart as a picture, for printing."""

from collections.abc import Iterable, Sequence
from html import escape

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Glyph
from stonefall.puzzle.marks import Marks, dark_cells, digits_in
from stonefall.puzzle.tiling import Point, centre_of

_PIXELS_PER_UNIT = 48
_MARGIN = 0.2
_CAPTION_SIZE = 0.36


def write_svg(chart: Chart, marks: Marks = ()) -> str:
    drawing = genre_named(chart.genre).draw(chart)
    reach = [
        (g.at[0] + side * g.size, g.at[1] + side * g.size)
        for g in drawing.glyphs
        if g.cell is None
        for side in (-1, 1)
    ]
    xs, ys = zip(*drawing.vertices, *reach, strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    width, height = max(xs) + _MARGIN - left, max(ys) + _MARGIN - top

    def path(lines: Iterable[Sequence[int]], end: str = "") -> str:
        return "".join(_polyline([drawing.vertices[vertex] for vertex in line]) + end for line in lines)

    marks = marks or drawing.given
    in_cells = marks[: len(drawing.cells)]
    centres = [centre_of([drawing.vertices[vertex] for vertex in cell]) for cell in drawing.cells]
    shaded = [drawing.cells[cell] for cell in dark_cells(in_cells)]
    blocks = [drawing.cells[cell] for cell in drawing.blocks]
    lines = "".join(_polyline([centres[a], centres[b]]) for a, b in drawing.line_ends(marks))
    digits = (Glyph("digit", str(digit), centres[cell], cell) for cell, digit in digits_in(in_cells).items())
    glyphs = "".join(_glyph(glyph, glyph.cell in drawing.blocks) for glyph in (*drawing.glyphs, *digits))
    byline = chart.author and f"by {chart.author}"
    title = " ".join(filter(None, (chart.title or genre_named(chart.genre).name, byline)))
    captions = ""
    for line in filter(None, (chart.title, byline)):
        # No letter is much wider than it is high.
        size = min(_CAPTION_SIZE, (width - 2 * _MARGIN) / len(line))
        height += 1.5 * size
        place = f'x="{left + width / 2:.4g}" y="{top + height - _MARGIN:.4g}"'
        captions += f'<text {place} font-size="{size:.3g}">{_as_text(line)}</text>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:g} {top:g} {width:g} {height:g}" '
        f'width="{width * _PIXELS_PER_UNIT:.0f}" height="{height * _PIXELS_PER_UNIT:.0f}">\n'
        f"<title>{_as_text(title)}</title>\n"
        f'<path d="{path(drawing.cells, "Z")}" fill="#fff"/>\n'
        f'<path d="{path(shaded, "Z")}" fill="#9aa6b6"/>\n'
        f'<path d="{path(blocks, "Z")}" fill="#23272e"/>\n'
        f'<path d="{path(drawing.cells, "Z")}" fill="none" stroke="#b9b4a8" stroke-width="0.02"/>\n'
        f'<path d="{path(drawing.walls)}" stroke="#23272e" stroke-width="0.09" stroke-linecap="round"/>\n'
        f'<path d="{lines}" stroke="#c2501f" stroke-width="0.11" stroke-linecap="round"/>\n'
        f'<g font-family="sans-serif" text-anchor="middle" fill="#23272e">{glyphs}{captions}</g>\n'
        "</svg>\n"
    )


def _as_text(words: str) -> str:
    """Without the characters that XML forbids. Joiners stay, because emoji and Persian need them."""
    return escape("".join(sign for sign in words if sign.isprintable() or sign in "\u200c\u200d"))


def _glyph(glyph: Glyph, on_black: bool) -> str:
    radius = 0.75 * glyph.size
    radii = {"plain": [], "double ring": [radius, 0.6 * radius]}.get(glyph.shape, [radius])
    fill = "#23272e" if glyph.shape == "dot" else "#fff"
    parts = [f'<circle r="{r:.3g}" fill="{fill}" stroke="#23272e" stroke-width="0.035"/>' for r in radii]
    if glyph.angle is not None:
        parts.append(
            f'<path d="M{radius - 0.08:.3g} -.1l.28 .1l-.28 .1l.07 -.1z" transform="rotate({glyph.angle})"/>'
        )
    if glyph.text:
        parts.append(
            f'<text y="{0.35 * glyph.size:.3g}" font-size="{glyph.size}">{escape(glyph.text)}</text>'
        )
    ink = ' fill="#fff"' if on_black else ""
    return f'<g transform="translate({glyph.at[0]:.4g} {glyph.at[1]:.4g})"{ink}>{"".join(parts)}</g>'


def _polyline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.4g} {y:.4g}" for x, y in points)
