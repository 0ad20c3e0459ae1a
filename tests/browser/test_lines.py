"""Drawing lines, by every device."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import CROSS, LINE
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.formats.rows import place_names, write_rows
from tests.support.charts import built_in
from tests.support.player import race_against_bot

pytestmark = pytest.mark.slow

_, CHART = built_in("omni-yajilin")
DRAWING = GENRES["omni-yajilin"].draw(CHART)
LOOP = [place_names(DRAWING).index(name) for name in write_rows(DRAWING, CHART.answer)[-1].split("-")]
BLANK = replace(CHART, clues=())
REGISTRY = 21
"""The middle hexagon."""


@pytest.fixture
def racing(site, player):
    async def seat(chart=BLANK, **options):
        ana = await player(**options)
        await ana.plug_in_gamepad()
        ana.code, ana.rival = await race_against_bot(site, ana, chart=write_chart_line(chart))
        ana.tab = await site.visit(ana.code, like=await ana.guest())
        await ana.tab.seated()
        return ana

    return seat


async def stroke_made(ana, gesture):
    """The links that the next stored stroke sets."""
    changes = (await ana.tab.answer(gesture, "ack"))["changes"]
    return {DRAWING.links[slot - len(DRAWING.cells)]: value for slot, value in changes}


def along(cells, value):
    return {tuple(sorted(link)): value for link in pairwise(cells)}


async def test_a_loop_drawn_by_touch_in_one_stroke_solves_and_can_be_replayed(site, racing):
    ana = await racing(CHART, phone=True)
    centres = await ana.centres()
    assert await stroke_made(ana, ana.drag(*(centres[cell] for cell in LOOP))) == along(LOOP, LINE)
    await expect(ana.page.locator("#toolbar")).to_be_in_viewport(ratio=1)
    await ana.shot("omni-yajilin")
    await ana.press("Fill rest")
    await ana.sees("Solved!")
    await ana.rival.act("give_up")
    await ana.sees("You won!")
    await ana.page.goto(f"{site.url}/r/{ana.code}/1")
    drawn = await ana.page.locator(".rival .lines").first.get_attribute("d")
    assert drawn.count("M") == len(LOOP) - 1


async def test_a_mouse_draws_backs_up_erases_and_crosses(racing):
    ana = await racing()
    centres = await ana.centres()
    a, b, c, d = (centres[cell] for cell in LOOP[:4])
    assert await stroke_made(ana, ana.drag(a, b, c, d, c)) == along(LOOP[:3], LINE)
    await expect(ana.cells.nth(LOOP[1])).to_have_attribute("aria-label", re.compile("^line .* and "))
    assert await stroke_made(ana, ana.drag(b, c, d)) == along(LOOP[1:3], 0)
    await ana.press("Cross")
    assert await stroke_made(ana, ana.drag(b, c)) == along(LOOP[1:3], CROSS)
    await ana.shot("omni-yajilin")
    await ana.press("Erase")
    assert await stroke_made(ana, ana.tap(b)) == along(LOOP[:3], 0)
    await ana.press("Line")
    left, right = centres[REGISTRY - 1 : REGISTRY + 1]
    side = [(x + y) / 2 for x, y in zip(left, right, strict=True)]
    assert await stroke_made(ana, ana.page.mouse.click(*side, button="right")) == {
        (REGISTRY - 1, REGISTRY): CROSS
    }
    assert await stroke_made(ana, ana.tap(side)) == {(REGISTRY - 1, REGISTRY): LINE}


async def test_keys_reach_every_side_of_a_hexagon_and_escape_takes_the_line_back(racing):
    ana = await racing()
    reached = {}
    for turns in range(6):
        await ana.cells.nth(REGISTRY).focus()
        await ana.keys("Enter", "ArrowLeft", "Escape")
        await ana.cells.nth(REGISTRY).focus()
        reached |= await stroke_made(ana, ana.keys("Enter", "ArrowRight", *"t" * turns, "Enter"))
    assert reached == {link: LINE for link in DRAWING.links if REGISTRY in link}


async def test_no_line_begins_in_a_clue(racing):
    ana = await racing(CHART)
    await ana.cells.nth(CHART.clues[0].at).focus()
    await ana.keys("Enter", "ArrowDown")
    await ana.sees("No line can enter that cell.")
    await expect(ana.cells.nth(CHART.clues[0].at)).not_to_be_focused()


async def test_a_gamepad_draws_and_erases_a_line_in_one_stroke_each(racing):
    ana = await racing()
    await ana.cells.nth(REGISTRY - 1).focus()
    assert await stroke_made(ana, ana.push("A", "Right", "Right", "A")) == along(
        range(REGISTRY - 1, REGISTRY + 2), LINE
    )
    assert await stroke_made(ana, ana.push("A", "Left", "A")) == {(REGISTRY, REGISTRY + 1): 0}
    assert await stroke_made(ana, ana.push("X", "A", "Left", "A")) == {(REGISTRY - 1, REGISTRY): CROSS}
    ((swung, _),) = (await stroke_made(ana, ana.push("A", "Right", "LT", "A"))).items()
    assert (REGISTRY - 1 in swung, REGISTRY in swung) == (True, False)


@pytest.mark.parametrize("genre", ["omni-yajilin", "karst", "sum-star", "kropki-switch"])
async def test_focus_lights_up_what_a_cell_speaks_of(racing, genre):
    _, chart = built_in(genre)
    ana = await racing(chart)
    light = max(GENRES[genre].draw(chart).lights, key=lambda light: len(light.cells))
    await ana.cells.nth(light.cell).focus()
    corners = [await ana.cells.nth(cell).get_attribute("points") for cell in light.cells]
    await expect(ana.page.locator(".glow")).to_have_attribute(
        "d", "".join(f"M{c.replace(' ', 'L')}Z" for c in corners)
    )
    await ana.shot(f"lit-{genre}")
