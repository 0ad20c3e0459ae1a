"""A chart's picture holds all that its drawing does."""

from xml.etree import ElementTree

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import dark_cells, digits_in
from stonefall.setter.formats.svg import write_svg
from tests.support.charts import built_in


def strokes(picture, width):
    return sum(path.get("d").count("M") for path in picture.iterfind(f"{{*}}path[@stroke-width='{width}']"))


@pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)
def test_it_shows_the_clues_and_only_when_asked_the_answer(genre):
    chart = built_in(genre.id)[1].uncredited()
    drawing, tiling = genre.draw(chart), genre.tiling(chart.size)
    for marks in ((), chart.answer):
        picture = ElementTree.fromstring(write_svg(chart, marks))
        in_cells = (marks or drawing.given)[: len(drawing.cells)]
        texts = [
            *(glyph.text for glyph in drawing.glyphs if glyph.text),
            *map(str, digits_in(in_cells).values()),
        ]
        assert sorted(text.text for text in picture.iterfind(".//{*}text")) == sorted(texts)
        dark = set(dark_cells(in_cells))
        assert picture.findall("{*}path")[1].get("d").count("Z") == len(dark)
        wall = sum(len(dark.intersection(edge.cells)) == 1 for edge in tiling.edges)
        assert strokes(picture, 0.15) == (wall if genre.trace == "wall" else 0)
        assert strokes(picture, 0.1) == (2 * len(dark) if genre.trace == "loop" else 0)
        assert strokes(picture, 0.11) == len(drawing.line_ends(marks))
