"""In each genre, a chart is drawn from an empty board, published, and raced."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.setter.collection import collection
from stonefall.setter.formats.chart_file import write_chart_file
from tests.support.charts import SMALL, generated
from tests.support.editor import Setter, races

slow = pytest.mark.slow


async def test_a_chart_is_drawn_on_a_phone_published_and_raced(site, player):
    ana = await Setter(await player(phone=True)).begins(site, "stostone")
    for side in ("Width", "Height"):
        await ana.page.get_by_label(side).select_option("4")
    await expect(ana.canvas.locator(".cell")).to_have_count(16)
    await ana.is_told("Several answers")
    centres = (await ana.tiling()).centres
    for room in ((0, 4), (5, 6), (1, 2, 3, 7)):
        await ana.drags(*(centres[cell] for cell in room))
    await ana.draws(replace(SMALL.chart, walls=()))
    await ana.is_told("One answer")
    assert await ana.saved() == SMALL.chart
    for part in (ana.canvas, ana.verdict, ana.page.locator("#tools"), ana.page.locator(".number-pad")):
        await expect(part).to_be_in_viewport(ratio=1)
    assert await ana.player.fits_the_width()
    await ana.player.shots_in_both_themes("editor")
    await races(site, await player(), await ana.publishes(), SMALL.chart)


@slow
@pytest.mark.parametrize("genre", [genre for genre in GENRES if genre != SMALL.chart.genre])
async def test_a_chart_of_each_other_genre_is_drawn_published_and_raced(site, player, genre):
    made = generated(genre, "easy")
    chart = Chart(genre, made.size, made.walls, made.clues)
    ana = await Setter(await player(phone=genre == "kurokuron")).begins(site, genre)
    await ana.is_told("Several answers")
    await ana.player.shot(f"editor-{genre}-empty")
    await ana.draws(chart)
    await ana.is_told("One answer")
    assert await ana.saved() == chart
    await ana.player.shots_in_both_themes(f"editor-{genre}")
    await races(site, await player(), await ana.publishes(), chart)


@slow
async def test_every_kind_of_trapezoids_clue_is_entered_by_touch(site, player):
    charts = [
        chart for chart in collection().values() if chart.genre == "trapezoids" and "small" in chart.size
    ]
    by_place = {}
    for clue in {(c.kind, c.values): c for chart in charts for c in chart.clues}.values():
        by_place.setdefault((GENRES["trapezoids"].kinds[clue.kind].places, clue.at), clue)
    chart = Chart("trapezoids", "small", next(c.walls for c in charts if c.walls), tuple(by_place.values()))
    assert {clue.kind for clue in chart.clues} == set(GENRES["trapezoids"].kinds)
    ana = await Setter(await player(phone=True)).begins(site, "trapezoids")
    await ana.draws(chart)
    assert await ana.saved() == chart
    await ana.player.shot("editor-every-kind")


async def tabs_to(setter, target, key="Tab"):
    for _ in range(60):
        if await target.evaluate("element => element === document.activeElement"):
            return
        await setter.keys(key)
    raise AssertionError(f"{key} does not reach {target}")


@slow
async def test_a_chart_is_drawn_and_published_by_keyboard_alone(site, player):
    ana = await Setter(await player()).begins(site, "stostone")
    keys, right, down, left = ana.player.keys, "ArrowRight", "ArrowDown", "ArrowLeft"
    for side in ("Width", "Height"):
        await tabs_to(ana.player, ana.page.get_by_label(side))
        await keys("4")
    await expect(ana.canvas.locator(".cell")).to_have_count(16)
    await ana.is_told("Several answers")
    await tabs_to(ana.player, ana.canvas, "Shift+Tab")
    await keys("Home", f"Shift+{down}", "Enter", right, f"Shift+{right}", "Enter")
    # A wall in the wrong place is undone.
    await keys(right, "w", "End", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
    await ana.player.sees("a wall, between")
    await keys("z", "o", "Home", right, f"Shift+{right}", f"Shift+{right}", f"Shift+{down}", "Enter")
    await keys(left, left, "1", "Home", "PageUp", "PageUp")
    await ana.player.sees("Number, 2, row 1, column 1")
    await ana.is_told("One answer")
    assert await ana.saved() == SMALL.chart
    await ana.player.shot("editor-by-keys")
    await tabs_to(ana.player, ana.player.button("Publish"), "Shift+Tab")
    await keys("Enter")
    await tabs_to(ana.player, ana.page.locator("#publish").get_by_label("Title"))
    await ana.page.keyboard.type("Zowee 12")
    await keys("Enter")
    await expect(ana.page.get_by_label("Link to this challenge")).to_be_visible()
    await expect(ana.page.get_by_role("heading", level=1)).to_have_text("Zowee 12")
    await races(site, await player(), ana.page.url, SMALL.chart)


@slow
async def test_every_built_in_chart_comes_out_as_it_went_in(site, player):
    ana = await Setter(await player()).begins(site, "stostone")
    # Solving them is no part of this.
    await ana.page.route("**/api/editor/check", lambda route: route.abort())
    for chart in collection().values():
        file = write_chart_file(chart)
        await ana.pastes(file)
        await expect(ana.page.get_by_role("heading", level=1)).to_have_text(chart.title)
        await ana.has_board()
        await expect(ana.canvas.locator(".glyph")).to_have_count(len(GENRES[chart.genre].draw(chart).glyphs))
        # A browser drops downloads that come this fast, so the file is read on its way.
        async with ana.page.expect_response("**/api/editor/export") as answered:
            await ana.player.button("File").dispatch_event("click")
        assert (await (await answered.value).json())["text"] == file
