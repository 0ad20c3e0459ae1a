"""A chart as a picture, for printing."""

from collections.abc import Iterable, Sequence
from html import escape

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks, dark_cells
from stonefall.puzzle.tiling import Point

_PIXELS_PER_UNIT = 48
_MARGIN = 0.2


def write_svg(chart: Chart, marks: Marks = ()) -> str:
    drawing = genre_named(chart.genre).draw(chart)
    xs, ys = zip(*drawing.vertices, strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    width, height = max(xs) + _MARGIN - left, max(ys) + _MARGIN - top

    def path(lines: Iterable[Sequence[int]], end: str = "") -> str:
        return "".join(_polyline([drawing.vertices[vertex] for vertex in line]) + end for line in lines)

    glyphs = "".join(
        f'<text x="{g.at[0]:g}" y="{g.at[1] + 0.19:g}">{escape(g.text)}</text>' for g in drawing.glyphs
    )
    title = "".join(filter(str.isprintable, chart.title or genre_named(chart.genre).name))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:g} {top:g} {width:g} {height:g}" '
        f'width="{width * _PIXELS_PER_UNIT:.0f}" height="{height * _PIXELS_PER_UNIT:.0f}">\n'
        f"<title>{escape(title)}</title>\n"
        f'<path d="{path(drawing.cells, "Z")}" fill="#fff"/>\n'
        f'<path d="{path((drawing.cells[cell] for cell in dark_cells(marks)), "Z")}" fill="#9aa6b6"/>\n'
        f'<path d="{path(drawing.cells, "Z")}" fill="none" stroke="#b9b4a8" stroke-width="0.02"/>\n'
        f'<path d="{path(drawing.walls)}" stroke="#23272e" stroke-width="0.09" stroke-linecap="round"/>\n'
        f'<g font-family="sans-serif" font-size="0.54" text-anchor="middle" fill="#23272e">{glyphs}</g>\n'
        "</svg>\n"
    )


def _polyline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.4g} {y:.4g}" for x, y in points)
