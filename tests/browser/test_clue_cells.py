"""Taps and clicks on cells that hold clues."""

import re

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from tests.support.charts import built_in
from tests.support.player import is_lit_clue, race_against_bot

pytestmark = pytest.mark.slow

DRAWINGS = {key: genre.draw(built_in(key, 2)[1]) for key, genre in GENRES.items()}


async def racing(site, player, genre, **options):
    ana = await player(**options)
    await race_against_bot(site, ana, chart={"source": "collection", "id": built_in(genre, 2)[0]})
    await ana.press("Dark")
    return ana, await ana.centres()


@pytest.mark.parametrize("genre", [key for key, drawing in DRAWINGS.items() if drawing.lights])
async def test_a_finger_first_lights_up_a_clue_and_then_marks_it(site, player, genre):
    (ana, centres), drawing = await racing(site, player, genre, phone=True), DRAWINGS[genre]
    light = next(light for light in drawing.lights if is_lit_clue(drawing, light.cell))
    await ana.tap(centres[light.cell])
    assert (await ana.page.locator(".glow").get_attribute("d")).count("M") == len(light.cells)
    await expect(ana.button("Undo")).to_be_disabled()
    await expect(ana.page.locator("#toasts")).to_be_empty()
    markable = not drawing.given[light.cell]
    await ana.sees("Tap again to mark it." if markable else "cells to decide", within="#verdict")
    await ana.shot(f"look-{genre}")
    await ana.tap(centres[light.cell])
    if markable:
        await expect(ana.cells.nth(light.cell)).to_have_attribute("aria-label", re.compile("^Dark"))
        await ana.sees("cells to decide", within="#verdict")
    else:
        await ana.sees(re.compile("is given|is not played"), within="#toasts")


@pytest.mark.parametrize("phone", [False, True])
async def test_a_click_or_a_drag_marks_a_karst_number_at_once(site, player, phone):
    ana, centres = await racing(site, player, "karst", phone=phone)
    cell = DRAWINGS["karst"].lights[0].cell
    beside = GENRES["karst"].tiling(built_in("karst", 2)[1].size).neighbours[cell][0]
    await (ana.drag(centres[cell], centres[beside]) if phone else ana.tap(centres[cell]))
    await expect(ana.cells.nth(cell)).to_have_attribute("aria-label", re.compile("^Dark"))


@pytest.mark.parametrize(
    ("genre", "tool", "reason"),
    [
        ("kurotto", "Dark", "That cell is given, and cannot be changed."),
        ("kurokuron", "Erase", "That cell is given, and cannot be changed."),
        ("omni-yajilin", "Line", "No line can enter that cell."),
    ],
)
async def test_a_mark_on_a_given_cell_is_answered_with_the_reason(site, player, genre, tool, reason):
    ana, centres = await racing(site, player, genre)
    await ana.press(tool)
    await ana.tap(centres[next(cell for cell, mark in enumerate(DRAWINGS[genre].given) if mark)])
    await ana.sees(reason, within="#toasts")
