"""The rules page's pictures, worked solve and techniques, and the lesson before a teaching chart."""

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.primer import primer_of
from stonefall.setter.collection import collection
from tests.support.lobby import chart_tile

pytestmark = pytest.mark.slow

SMALLEST_TEXT_PX = """texts => Math.min(...texts.map(
  (text) => text.getAttribute("font-size") * text.getScreenCTM().a))"""


async def test_the_worked_solve_plays_pauses_and_steps_to_the_drop(site, player):
    ana, (first, *_) = await player(), (await site.get("/api/lesson"))["steps"]
    lesson = ana.page.get_by_role("region", name="Watch a solve")
    narration = lesson.get_by_role("status")
    await ana.page.clock.install()
    await ana.page.goto(f"{site.url}/learn")
    await ana.sees("A blank chart")
    await ana.page.clock.pause_at("2100-01-01")
    await ana.press("Play")
    await expect(narration).to_contain_text(first["reason"])
    await expect(lesson.locator(".targets > g")).to_have_count(len(first["changes"]))
    await expect(narration).to_contain_text("Ringed as")
    while await lesson.get_by_role("slider").input_value() == "1":
        await ana.page.clock.run_for(1000)
    await ana.press("Pause")
    await ana.page.clock.run_for(30_000)
    await ana.sees("Step 2 of")
    await ana.press("Back")
    await expect(narration).to_contain_text(first["reason"])
    while await ana.button("Next").is_enabled():
        await ana.press("Next")
    await expect(lesson.locator(".dropped")).to_be_visible()

    # Played from the step before the last, it stops at the end. From there it begins again.
    await ana.press("Back")
    await expect(lesson.locator(".dropped")).to_have_count(0)
    await ana.press("Play")
    await expect(narration).to_contain_text("Every rule holds.")
    await ana.press("Play")
    await expect(narration).to_contain_text("A blank chart")
    await expect(ana.button("Pause")).to_be_visible()


@pytest.mark.parametrize(
    "genre",
    ["kropki-switch", *(pytest.param(g, marks=pytest.mark.slow) for g in GENRES if g != "kropki-switch")],
)
async def test_a_phone_can_read_every_picture_and_step_through_the_solve(site, player, genre):
    ana, techniques = await player(phone=True), GENRES[genre].techniques
    await ana.page.goto(f"{site.url}/learn?genre={genre}")
    cards = ana.page.get_by_role("region", name="Techniques").get_by_role("listitem")
    await expect(cards.get_by_role("heading")).to_have_text([technique.name for technique in techniques])
    await expect(cards.locator(".tag")).to_have_text([technique.grade for technique in techniques])
    await expect(cards.locator(".idea")).to_have_text([technique.lesson for technique in techniques])
    await expect(cards.get_by_role("img", name="An example of")).to_have_count(
        len(primer_of(GENRES[genre]).positions)
    )
    await ana.sees("A blank chart")
    clues = ana.page.locator("main .board :is(.glyph, .entered, .given) text")
    # Three numbers share a cell in Tapa Loop, whose board takes the whole width already.
    assert await clues.evaluate_all(SMALLEST_TEXT_PX) >= (10.5 if genre == "tapa-loop" else 12)
    assert await ana.fits_the_width()

    await ana.press("Next")
    await expect(ana.page.locator("#lesson .scene.lit")).not_to_have_attribute("d", "")
    await ana.page.get_by_role("slider").press("End")
    await ana.sees("Every rule holds.")


async def test_the_rules_dialog_has_the_pictures_and_the_controls(site, player):
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/learn")
    await ana.sees("Watch a solve")
    await ana.press("Rules")
    rules = ana.page.get_by_role("dialog", name="Sto-stone rules")
    await expect(rules.get_by_role("figure", name="After the drop").locator(".dropped")).to_be_visible()
    await ana.touch(rules.get_by_text("Controls"))
    await expect(rules.get_by_role("definition").filter(has_text="Undo, redo.")).to_be_visible()


async def test_a_chain_is_read_part_by_part_and_goes_round(site, player):
    ana, listed = await player(), (await site.get("/api/techniques"))["techniques"]
    technique = next(each for each in listed if each["position"] and each["position"]["step"].get("chain"))
    step = technique["position"]["step"]
    await ana.page.goto(f"{site.url}/learn")
    card = ana.page.get_by_role("listitem").filter(
        has=ana.page.get_by_role("heading", name=technique["name"])
    )
    await expect(card).to_contain_text(step["chain"][0]["reason"])
    await card.get_by_role("button", name="Previous part").click()
    await expect(card).to_contain_text(f"{len(step['chain']) + 1} of {len(step['chain']) + 1}")
    await expect(card).to_contain_text(step["reason"])
    await expect(card.locator(".targets > g")).not_to_have_count(0)


def teaching(genre):
    return next((key, c) for key, c in collection().items() if c.genre == genre and c.teaches)


async def test_a_teaching_chart_gives_its_lesson_before_the_clock_starts(site, player):
    ana, (key, chart) = await player(phone=True), teaching("karst")
    (technique,) = (t for t in GENRES["karst"].techniques if t.name == chart.teaches)
    await ana.page.goto(f"{site.url}/solo")
    await ana.page.get_by_role("radio", name="Karst").check()
    card, briefing = chart_tile(ana, chart.title), ana.page.get_by_role("dialog", name="teaches:")
    await ana.touch(card)
    await expect(briefing).to_contain_text(technique.lesson)
    await expect(briefing).to_contain_text("A hint forfeits its record")
    await expect(briefing.get_by_role("img")).to_be_in_viewport(ratio=0.99)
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
        await ana.page.get_by_role("radio", name=GENRES[genre].name).check()
        await expect(size).to_have_value(suggested)
    await size.select_option("large")
    await ana.page.get_by_role("radio", name="Trapezoids").check()
    await expect(size).to_have_value("large")
