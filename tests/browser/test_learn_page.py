"""The rules page's pictures, worked solve and techniques, and the lesson before a teaching chart."""

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.primer import primer_of
from stonefall.setter.collection import collection

SMALLEST_TEXT_PX = """texts => Math.min(...texts.map(
  (text) => text.getAttribute("font-size") * text.getScreenCTM().a))"""


async def test_the_worked_solve_plays_pauses_and_steps_to_the_drop(site, player):
    ana, (first, *_) = await player(), (await site.get("/api/lesson"))["steps"]
    await ana.page.clock.install()
    await ana.page.goto(f"{site.url}/learn")
    await ana.sees("A blank chart")
    await ana.page.clock.pause_at("2100-01-01")
    await ana.press("Play")
    await ana.sees(first["reason"], within="#narration")
    await expect(ana.page.locator("#lesson .targets > g")).to_have_count(len(first["changes"]))
    await expect(ana.page.locator("#narration")).to_contain_text("Ringed as")
    while "Step 1 of" in await ana.page.locator("#step-count").inner_text():
        await ana.page.clock.run_for(1000)
    await ana.press("Pause")
    await ana.page.clock.run_for(30_000)
    await ana.sees("Step 2 of")
    await ana.press("Back")
    await ana.sees(first["reason"], within="#narration")
    while await ana.button("Next").is_enabled():
        await ana.press("Next")
    await expect(ana.page.locator("#lesson-board .dropped")).to_be_visible()


@pytest.mark.parametrize(
    "genre",
    ["kropki-switch", *(pytest.param(g, marks=pytest.mark.slow) for g in GENRES if g != "kropki-switch")],
)
async def test_a_phone_can_read_every_picture_and_step_through_the_solve(site, player, genre):
    ana, techniques = await player(phone=True), GENRES[genre].techniques
    await ana.page.goto(f"{site.url}/learn?genre={genre}")
    cards = ana.page.locator("#technique-list > li")
    await expect(cards.locator("h3")).to_have_text([technique.name for technique in techniques])
    await expect(cards.locator(".tag")).to_have_text([technique.grade for technique in techniques])
    await expect(cards.locator(".idea")).to_have_text([technique.lesson for technique in techniques])
    await expect(cards.locator(".board")).to_have_count(len(primer_of(GENRES[genre]).positions))
    await ana.sees("A blank chart")
    clues = ana.page.locator("main .board :is(.glyph, .entered, .given) text")
    # Three numbers share a cell in Tapa Loop, whose board takes the whole width already.
    assert await clues.evaluate_all(SMALLEST_TEXT_PX) >= (10.5 if genre == "tapa-loop" else 12)
    assert await ana.fits_the_width()

    await ana.press("Next")
    await expect(ana.page.locator("#lesson .scene.lit")).not_to_have_attribute("d", "")
    await ana.page.get_by_role("slider").press("End")
    await ana.sees("Every rule holds.")


def teaching(genre):
    return next((key, c) for key, c in collection().items() if c.genre == genre and c.teaches)


async def test_a_teaching_chart_gives_its_lesson_before_the_clock_starts(site, player):
    ana, (key, chart) = await player(phone=True), teaching("karst")
    (technique,) = (t for t in GENRES["karst"].techniques if t.name == chart.teaches)
    await ana.page.goto(f"{site.url}/solo")
    card = ana.page.locator("#collection .open", has_text=chart.title)
    await ana.touch(card)
    await ana.sees(technique.lesson, within="#briefing")
    await ana.sees("A hint forfeits its record", within="#briefing")
    await expect(ana.page.locator("#briefing .board")).to_be_in_viewport(ratio=0.99)
    await ana.shot("briefing-karst")
    await ana.press("Cancel")
    assert not (await site.get("/api/collection", (await ana.guest())["token"]))["charts"][key]["started"]

    await ana.touch(card)
    await ana.press("Start")
    await ana.has_board()
    # Once its clock is running, nothing stands in the way.
    await ana.page.goto(f"{site.url}/solo")
    await ana.touch(card)
    await ana.has_board()


async def test_newcomers_meet_trapezoids_with_numbers_alone(site, player):
    ana = await player()
    await ana.page.goto(f"{site.url}/solo")
    size = ana.page.get_by_label("Size")
    for genre, suggested in (("karst", "small"), ("trapezoids", "small-numbers"), ("karst", "small")):
        await ana.page.locator(f"label:has([value={genre}])").click()
        await expect(size).to_have_value(suggested)
    await size.select_option("large")
    await ana.page.locator("label:has([value=trapezoids])").click()
    await expect(size).to_have_value("large")
