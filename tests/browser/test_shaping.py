"""The editor's size chooser and Shape tool, and a chart on an outline from an empty board to a race."""

import asyncio
from dataclasses import replace

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.genres.kurotto.clues import counted
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import dark_cells
from stonefall.puzzle.reshaping import size_after
from stonefall.setter.solving import solve

_ON_SCREEN = """(canvas, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM());
  return [point.x, point.y];
}"""
HEXAGONS = GENRES["kurokuron"].boards.lattice


async def on_screen(setter, point):
    return await setter.page.locator("#canvas").evaluate(_ON_SCREEN, list(point))


async def taps(setter, point):
    await setter.tap(await on_screen(setter, point))


async def has_cells(setter, count):
    await expect(setter.page.locator("#canvas .cell")).to_have_count(count)


async def opens_shape_tool(setter, site, genre):
    await setter.page.goto(f"{site.url}/editor?genre={genre}")
    await setter.press("Shape")
    await expect(setter.page.locator(".shaping")).to_be_attached()


def chooser(setter, name="Size"):
    return setter.page.get_by_role("combobox", name=name)


def with_one_answer(genre, size, dark):
    """A number goes in each White cell that is still open."""
    chart, tiling = Chart(genre.id, size), genre.tiling(size)
    while len(found := solve(chart)) > 1:
        differs = next(cell for cell, (a, b) in enumerate(zip(*found, strict=True)) if a != b)
        free = set(range(len(tiling.cells))) - {*dark, *(clue.at for clue in chart.clues)}
        cell = next(cell for cell in (differs, *tiling.neighbours[differs], *free) if cell in free)
        clue = Clue("number", cell, (len(counted(tiling, cell, [dark])),))
        chart = replace(chart, clues=(*chart.clues, clue))
    return chart, found[0]


@pytest.mark.slow
async def test_a_chart_on_a_new_outline_goes_from_an_empty_board_to_a_race(site, player):
    genre, zoe, ana = GENRES["kurotto"], await player(), await player(phone=True)
    boards, start = genre.boards, genre.boards.to_start_from[0]
    hole = genre.tiling(start).centres[12]
    added = boards.lattice.centre(min(boards.lattice.addable(boards.outline(start))))
    corner = genre.tiling(start).centres[0]
    size = size_after(genre, start, [added], [hole, corner])
    chart, answer = with_one_answer(genre, size, (3, genre.tiling(size).neighbours[3][0]))

    await opens_shape_tool(zoe, site, genre.id)
    await chooser(zoe).select_option(label="24 cells")
    await has_cells(zoe, 24)
    for point, cells in ((hole, 23), (added, 24), (corner, 23)):
        await taps(zoe, point)
        await has_cells(zoe, cells)
    await expect(chooser(zoe).locator(":checked")).to_have_text("23 cells (own outline)")
    await zoe.sees("Several answers")
    await zoe.shots_in_both_themes("shape")

    await zoe.press("Number")
    for clue in chart.clues:
        await taps(zoe, genre.tiling(size).centres[clue.at])
        await zoe.keys(str(clue.values[0]))
    await zoe.sees("One answer")
    # Every clue comes through a change of outline and back.
    await zoe.press("Shape")
    for cells in (24, 23):
        await taps(zoe, corner)
        await has_cells(zoe, cells)
    await zoe.sees("One answer")
    await zoe.shot("shape-finished")
    await zoe.press("Publish")
    await zoe.press("Publish it")
    await zoe.page.wait_for_url("**/challenge/*")

    await ana.page.goto(zoe.page.url)
    await ana.sees("Cairo Kurotto 23 cells")
    await ana.shot("shape-challenge")
    await ana.press("Start")
    await ana.gives_name("Ana")
    await ana.has_board()
    await ana.shot("shape-race")
    centres = await ana.centres()
    for cell in dark_cells(answer):
        await ana.tap(centres[cell])
    await ana.press("Fill rest")
    await ana.sees("Cairo Kurotto 23 cells", "#solo-panel")
    await zoe.sees("Ana")
    assert size.rpartition(":")[2] not in await ana.page.locator("body").inner_text()
    await ana.press("A fresh chart")
    await expect(ana.cells).to_have_count(40)


async def test_a_finger_shapes_a_board_that_stands_still(site, player):
    zoe = await player(phone=True)
    await opens_shape_tool(zoe, site, "kurokuron")
    origin, beside = await on_screen(zoe, (0, 0)), HEXAGONS.centre((4, 0, 0))
    await taps(zoe, beside)
    await has_cells(zoe, 38)
    await zoe.drag(*[await on_screen(zoe, HEXAGONS.centre((a, 0, 0))) for a in (-3, -2, -1)])
    await has_cells(zoe, 35)
    assert await on_screen(zoe, (0, 0)) == origin
    await zoe.shots_in_both_themes("shape")

    await taps(zoe, HEXAGONS.centre((3, 0, 0)))
    await zoe.sees("The board has to stay in one piece.")
    await taps(zoe, HEXAGONS.centre((5, 0, 0)))
    await has_cells(zoe, 36)
    assert await on_screen(zoe, (0, 0)) == origin
    await zoe.press("Make more room")
    await expect(zoe.button("Make more room")).to_be_disabled()
    await taps(zoe, HEXAGONS.centre((6, 0, 0)))
    await has_cells(zoe, 37)
    for cells in (36, 35, 38, 37):
        await zoe.press("Undo")
        await has_cells(zoe, cells)


@pytest.mark.slow
async def test_keys_shape_a_board_under_a_symmetry(site, player):
    zoe = await player()
    await zoe.page.goto(f"{site.url}/editor?genre=sum-star")
    await chooser(zoe, "Symmetry").select_option(label="Third of a turn")
    await zoe.page.locator("#canvas").focus()
    await zoe.keys("s", "Home")
    origin = await on_screen(zoe, (0, 0))
    await zoe.keys("Enter")
    await expect(chooser(zoe).locator(":checked")).to_have_text("6 dodecagons (own outline)")
    await expect(zoe.page.locator("#canvas")).to_be_focused()
    assert await on_screen(zoe, (0, 0)) == origin
    await zoe.shot("shape-stars")
    await zoe.page.reload()
    await expect(chooser(zoe).locator(":checked")).to_have_text("6 dodecagons (own outline)")


@pytest.mark.slow
async def test_taps_that_outrun_the_server_all_count(site, player):
    zoe, release = await player(), asyncio.Event()

    async def held(route):
        await release.wait()
        await route.continue_()

    await opens_shape_tool(zoe, site, "kurokuron")
    await zoe.page.route("**/api/editor/reshape", held)
    for a in (-3, 0, 3):
        await taps(zoe, HEXAGONS.centre((a, 0, 0)))
    release.set()
    await has_cells(zoe, 34)


@pytest.mark.slow
async def test_a_rectangle_has_a_width_and_a_height_and_says_what_it_loses(site, player):
    zoe = await player()
    await zoe.page.goto(f"{site.url}/editor?genre=stostone")
    await zoe.press("Number")
    await expect(zoe.button("Shape")).to_be_hidden()
    await taps(zoe, (5.5, 5.5))
    await zoe.keys("3")
    await chooser(zoe, "Width").select_option("11")
    await has_cells(zoe, 66)
    await chooser(zoe, "Height").select_option("4")
    await zoe.sees("One clue has no place on this board.")
    await zoe.press("Undo")
    await expect(zoe.page.locator("#canvas .glyphs")).to_have_text("3")
