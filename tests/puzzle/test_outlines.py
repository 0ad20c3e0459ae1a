"""Outlines as sizes, what may be added and removed, and what a chart keeps when it is reshaped."""

import json
import random
from cmath import rect
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise, product
from math import radians

import pytest

from stonefall.genres import GENRES
from stonefall.genres.kit.regions import regions_of
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.outline_sizes import MAX_SIZE_LENGTH, write_size
from stonefall.puzzle.outlines import REACH
from stonefall.puzzle.positions import cell_positions, edge_positions, vertex_positions
from stonefall.puzzle.reshaping import reshape, size_after
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.reading import read_chart
from tests.support.charts import built_in, chart_of
from tests.support.outlines import SHAPEABLE, random_size, with_random_clues

every_genre = pytest.mark.parametrize("genre", SHAPEABLE.values(), ids=list(SHAPEABLE))
KARST, KUROKURON = GENRES["karst"], GENRES["kurokuron"]


def some_size(genre, rng):
    return random_size(genre, rng, 24 if genre.boards.lattice.unit == "cell" else 5)


def is_allowed(lattice, outline):
    try:
        lattice.require_allowed(outline)
    except ChartError:
        return False
    return True


def units_within_reach(lattice):
    every = product(range(-40, 41), range(-40, 41))
    steps = [(a, b) for a, b in every if max(map(abs, lattice.centre((a, b, 0)))) < REACH + 10]
    units = ((a, b, piece) for a, b in steps for piece in range(lattice.pieces))
    return frozenset(unit for unit in units if max(map(abs, lattice.centre(unit))) <= REACH)


def numbering(tiling):
    return sha256(repr((tiling.cells, tiling.edges, tiling.rows)).encode()).hexdigest()[:8]


# Stored charts hold these sizes, and clues that are numbered by these tilings.
STORED = {
    "kurotto": ("24 cells:-2,-2,4:e02fe0ec039800d00", "23c7b234", ["1e75c691", "1c539f73", "dc59f565"]),
    "kurokuron": ("24 cells:-3,-4,7:30c70f0e3db1020", "0e60156c", ["9521d8d4", "772024ae", "59ab6222"]),
    "trapezoids": ("24 cells:-3,-1,5:30380fb379f8", "4b99d1c6", ["de71f739", "cd4bc823", "2f1c4f8c"]),
    "tapa-loop": ("24 cells:-2,-2,4:40bc5f47983c0200", "a58d296c", ["5b07dabd", "876a9272", "148558cc"]),
    "karst": ("24 cells:-2,-1,5:7657c607e180008200000", "8a6d28bc", ["a49fa2b2", "17f51362", "bbd30099"]),
    "omni-yajilin": (
        "24 cells:-1,0,2:24b82403305980c00101c000000001",
        "e9eb7f7e",
        ["733b1a65", "2879ddcd", "d9ee9446"],
    ),
    "sum-star": ("5 dodecagons:-1,0,2:2f", "3beb6c20", ["976debda", "6e74bdfb", "c8ed93ac"]),
    "kropki-switch": ("5 blocks:-1,-1,2:748", "d09e64c5", ["27ea3726", "f48d271e", "c2f1cde4"]),
}


@every_genre
def test_a_stored_size_keeps_its_meaning(genre):
    size, numbered, named = STORED[genre.id]
    assert genre.boards.size_of(genre.boards.outline(size)) == size
    assert numbering(genre.tiling(size)) == numbered
    assert [numbering(genre.tiling(each)) for each in (*genre.sizes[:2], "tiny")] == named


@every_genre
def test_an_outline_that_has_a_name_goes_by_it(genre):
    boards = genre.boards
    for name in genre.sizes[:2]:
        outline = boards.outline(name)
        own = cell_positions(boards, boards.lattice.tiling(outline))
        assert own == cell_positions(boards, genre.tiling(name))
        centre = boards.lattice.centre(min(boards.lattice.addable(outline)))
        assert size_after(genre, size_after(genre, name, add=[centre]), remove=[centre]) == name
        with pytest.raises(ChartError, match="damaged"):
            genre.tiling(write_size(boards.lattice, outline))


@every_genre
def test_just_those_units_are_offered_that_leave_an_allowed_outline(genre):
    lattice, rng = genre.boards.lattice, random.Random(0)
    for _ in range(4):
        outline = genre.boards.outline(some_size(genre, rng))
        near = lattice.beside(outline | lattice.beside(outline)) | lattice.beside(outline)
        assert lattice.addable(outline) == {unit for unit in near if is_allowed(lattice, outline | {unit})}
        assert lattice.removable(outline) == {u for u in outline if is_allowed(lattice, outline - {u})}


@pytest.mark.slow
@every_genre
def test_everywhere_within_reach_has_a_size_a_row_and_one_position(genre):
    boards, lattice = genre.boards, genre.boards.lattice
    everywhere = units_within_reach(lattice)
    assert len(write_size(lattice, everywhere)) <= MAX_SIZE_LENGTH
    tiling = lattice.tiling(everywhere)
    assert lattice.outline_of(tiling) == everywhere
    levels = [tiling.centres[row[0]][1] for row in tiling.rows]
    assert all(below - above > 0.002 for above, below in pairwise(levels))
    for points, positions in (
        (tiling.centres, cell_positions),
        (tiling.vertices, vertex_positions),
        (map(tiling.middle, tiling.edges), edge_positions),
    ):
        found = positions(boards, tiling)
        assert len(set(found)) == len(found)
        for (x, y), position in zip(points, found, strict=True):
            nudges = product((-0.0002, 0.0002), repeat=2)
            assert {boards.position((x + dx, y + dy)) for dx, dy in nudges} == {position}


def seen(genre, chart):
    """Each clue by what a player sees of it. A row's count moves with the rim, so only its line is given."""
    drawing = genre.draw(chart)
    tiling = genre.tiling(chart.size)
    given = {
        (mark, *(round(axis + 0.001, 1) for axis in tiling.centres[cell]))
        for cell, mark in enumerate(drawing.given[: len(tiling.cells)])
        if mark and cell not in drawing.blocks
    }
    return given | {
        (glyph.text, glyph.shape, glyph.angle, *(round(axis + 0.001, 1) for axis in where(glyph)))
        for glyph in drawing.glyphs
    }


def where(glyph):
    if glyph.kind != "row count":
        return glyph.at
    return [(complex(*glyph.at) / rect(1, radians(glyph.angle))).imag]


@every_genre
def test_clues_stay_where_they_were_drawn(genre):
    boards, rng, lost = genre.boards, random.Random(0), 0
    for _ in range(4):
        chart = with_random_clues(genre, Chart(genre.id, some_size(genre, rng)), rng, 150)
        outline = boards.outline(chart.size)
        larger = outline
        for _ in range(4):
            larger |= {min(boards.lattice.addable(larger), key=lambda unit: boards.lattice.centre(unit)[1])}
        grown = reshape(genre, chart, boards.size_of(larger))
        assert seen(genre, grown) == seen(genre, chart) != set()
        assert reshape(genre, grown, chart.size) == chart
        for unit in boards.lattice.removable(outline):
            cut = reshape(genre, chart, boards.size_of(outline - {unit}))
            genre.validate(cut)
            assert seen(genre, cut) <= seen(genre, chart)
            lost += len(chart.clues) - len(cut.clues)
    assert lost


@pytest.mark.parametrize("size", ["medium", KUROKURON.boards.to_start_from[-1]], ids=["named", "own"])
def test_regions_grow_with_the_board_and_never_merge(size):
    _, chart = built_in("kurokuron")
    grown = reshape(KUROKURON, chart, size)
    before, after = (regions_of(KUROKURON.tiling(each.size), each.walls) for each in (chart, grown))
    assert len(before) == len(after) > 1
    assert (grown.answer, grown.difficulty, grown.title) == (None, None, chart.title)
    assert reshape(KUROKURON, grown, chart.size).fingerprint() == chart.fingerprint()


def test_a_rectangle_grows_and_shrinks_at_its_right_and_bottom():
    genre, chart = GENRES["stostone"], chart_of("aab ccb", {"b": 1, "c": 2})
    assert reshape(genre, chart, "4x4") == chart_of("aabb ccbb ccbb ccbb", {"b": 1, "c": 2})
    assert reshape(genre, chart, "2x2") == chart_of("aa cc", {"c": 2})
    with pytest.raises(ChartError, match="only its width and height"):
        size_after(genre, "4x4", remove=[(0.5, 0.5)])


def test_an_arrow_goes_with_the_cell_that_it_points_at():
    tiling = KUROKURON.tiling("small")
    chart = Chart("kurokuron", "small", (), (Clue("arrow", 1, (2, 0)), Clue("arrow", 2, (1, 3))))
    cut = reshape(KUROKURON, chart, size_after(KUROKURON, "small", remove=[tiling.centres[0]]))
    assert cut.clues == (Clue("arrow", 1, (1, 2)),)


def test_only_karst_refuses_a_hole():
    assert size_after(KUROKURON, "small", remove=[(0, 0)]).startswith("36 cells:")
    with pytest.raises(ChartError, match="cannot have a hole"):
        size_after(KARST, "small", remove=[(0, 0)])


@pytest.mark.parametrize(
    ("size", "cause"),
    [
        ("4 cells:0,0,5:1b", "one piece"),
        ("2 cells:0,0,2:3", "would have 2 cells, and it can have from 4 to 127"),
        ("200 cells:0,0,20:" + "f" * 50, "would have 200 cells"),
        ("4 cells:60,0,4:f", "any further"),
        ("5 cells:0,0,4:f", "damaged"),
        ("4 cells:0,0,5:f", "damaged"),
        ("4 cells:0,0,4:0f", "damaged"),
        ("4 cells:0,0,0:f", "damaged"),
        ("4 cells:0,0,4:0", "would have 0 cells"),
        ("4 cells", "has the sizes small, medium"),
        ("4 cells:0,0,4:" + "f" * MAX_SIZE_LENGTH, "damaged"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_size_is_refused_with_its_cause(size, cause):
    with pytest.raises(ChartError, match=cause):
        read_chart(json.dumps({"format": 1, "genre": "kurokuron", "size": size}))


def test_a_file_lists_the_centres_of_its_cells():
    chart = Chart("kurokuron", "4 cells:0,0,2:f", (), (Clue("arrow", 0, (1, 1)),))
    file = json.loads(write_chart_file(chart))
    assert (file["format"], file["size"]) == (2, "4 cells")
    assert file["outline"] == [{"y": -0.93, "x": [0.54, 1.61]}, {"y": 0, "x": [0, 1.07]}]
    roughly = [{"y": 0, "x": [1.1, 0]}, {"y": -0.9, "x": [0.5, 1.6]}]
    assert read_chart(json.dumps(file | {"outline": roughly})) == chart
    assert json.loads(write_chart_file(replace(chart, size="small")))["format"] == 1


@pytest.mark.parametrize(
    ("genre", "outline", "cause"),
    [
        ("kurokuron", [{"y": 0, "x": [0, 0.5, 1.07, 2.15]}], "no cell with its centre at x 0.5, y 0"),
        ("kurokuron", [{"y": 0, "x": [0, 0, 0, 0]}], "would have 1 cell,"),
        ("kurokuron", [], "would have 0 cells"),
        ("kurokuron", [{"y": 0, "x": [0] * 5000}], "would have 5000 cells"),
        ("kurokuron", [{"y": float("nan"), "x": [0]}], "damaged at 'outline.0.y'"),
        ("stostone", [{"y": 0.5, "x": [0.5]}], "is a rectangle"),
    ],
)
def test_a_bad_outline_in_a_file_is_refused_with_its_cause(genre, outline, cause):
    with pytest.raises(ChartError, match=cause):
        read_chart(json.dumps({"format": 2, "genre": genre, "size": "own", "outline": outline}))
