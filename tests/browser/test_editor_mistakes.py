"""What a setter is shown after a mistake, and on boards that are awkward to show or send."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.genres.kropki_switch.board import layout_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.reshaping import size_after
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.reading import MAX_FILE_BYTES, read_chart
from tests.support.charts import SMALL, chart_of
from tests.support.editor import Setter

pytestmark = pytest.mark.slow


async def test_the_board_and_the_legend_show_what_is_at_fault_and_nothing_else(site, player):
    ana = Setter(await player())
    await ana.page.goto(site.url)
    await ana.page.get_by_role("link", name="Make a chart").click()
    await ana.player.press("Sto-stone")
    legend, signs = ana.page.get_by_role("list", name="Legend"), ana.canvas.locator(".sign-conflict")
    await expect(legend).to_have_text("Differs between answers")

    await ana.pastes(write_chart_line(chart_of("abc def", {})))
    await ana.is_told("No answer on the board as it stands.")

    await ana.pastes(write_chart_line(SMALL.chart))
    await ana.is_told("One answer")
    await ana.draws(replace(SMALL.chart, walls=(), clues=(Clue("number", 4, (1,)),)))
    await ana.is_told("One room has two numbers")
    await expect(signs).to_have_count(2)
    await expect(legend).to_have_text("Breaks a rule")

    cells = next(iter(layout_of(GENRES["kropki-switch"].tiling("small")).pairs.values()))
    digits = tuple(Clue("digit", cell, (digit,)) for cell, digit in zip(cells, (4, 5), strict=True))
    await ana.pastes(write_chart_line(Chart("kropki-switch", "small", (), digits)))
    await ana.is_told("It needs more clues")
    await expect(signs).to_have_count(0)

    await ana.player.press("New")
    picture = {"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG" + bytes(40_000)}
    await ana.page.locator("[type=file]").set_input_files(picture)
    await ana.player.sees("A picture or a PDF cannot be opened")


async def test_a_short_phone_keeps_its_height_for_the_board_and_a_hole_is_filled(site, player):
    ana = Setter(await player(phone=True, viewport={"width": 360, "height": 640}))
    await ana.begins(site, "trapezoids")
    assert (await ana.canvas.bounding_box())["height"] > 310
    tools = await ana.page.locator("#tools").bounding_box()
    await ana.takes("Shape")
    assert await ana.page.locator("#tools").bounding_box() == tools
    assert await ana.player.fits_the_width()

    genre = GENRES["kurokuron"]
    await ana.pastes(write_chart_line(Chart(genre.id, size_after(genre, "small", remove=[(0, 0)]))))
    await expect(ana.canvas.locator(".cell")).to_have_count(genre.count_cells("small") - 1)
    assert await ana.canvas.locator(".slab").evaluate("slab => slab.isPointInFill(new DOMPoint(0, 0))")


async def test_a_chart_with_more_walls_than_a_request_can_list_is_sent_whole(site, player):
    sides = [edge.cells for edge in GENRES["stostone"].tiling("50x50").edges if len(edge.cells) == 2]
    # The first four cells make a room, with one wall inside it.
    walls = tuple(side for side in sides if side not in {(0, 1), (0, 50), (1, 51)})
    chart = Chart("stostone", "50x50", walls, tuple(Clue("number", cell, (1,)) for cell in range(100, 500)))
    ana = await Setter(await player()).begins(site, "stostone")
    sent = []

    async def note(route):
        sent.append(route.request)
        await route.abort()

    await ana.page.route("**/api/editor/check", note)
    await ana.pastes(write_chart_line(chart))
    await expect(ana.canvas.locator(".glyph")).to_have_count(len(chart.clues))
    await ana.is_told("You can go on drawing")
    assert len(sent[-1].post_data_buffer) < MAX_FILE_BYTES
    assert read_chart(sent[-1].post_data_json["text"]) == chart
    assert (await ana.downloads("SVG"))[1].count(b"</text>") == len(chart.clues)
