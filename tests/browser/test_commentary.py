"""The stage's director and its commentator, in a browser."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.bot import start
from tests.support.stage import ANSWER, PODIUM, SHOWN, names

pytestmark = pytest.mark.slow

QUICK = {"source": "collection", "id": "shingle"}
# Notes who is on the screen, and who is shown solved, whenever that changes.
_FILM = """() => {
  window.film = [];
  const names = (which) => [...document.querySelectorAll(`#boards ${which} .name`)]
    .map((each) => each.textContent);
  new MutationObserver(() => film.push([performance.now(), names("figure"), names(".winner")]))
    .observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}"""
# Where a drawing lies, in shares of its board.
_INK = """(figure) => {
  const [ink, board] = [".ink", ".board"].map((part) => figure.querySelector(part).getBoundingClientRect());
  return [(ink.x + ink.width / 2 - board.x) / board.width, (ink.y + ink.height / 2 - board.y) / board.height];
}"""


async def race_on_stage(site, open_stage, label, visibility="live", **browser):
    """Ana leads, and Dmitri is last."""
    code = await site.new_room(chart=SHOWN, visibility=visibility)
    bots = [await site.join(code, name) for name in names(4)]
    await start(*bots)
    await asyncio.gather(*(bot.stroke(ANSWER[: 12 - 3 * at]) for at, bot in enumerate(bots)))
    return await open_stage(f"{site.url}/r/{code}/stage", label, **browser), bots


def board_of(stage, name):
    return stage.contest.get_by_role("figure").filter(has_text=name)


async def test_the_winner_of_eight_computers_is_on_screen_for_the_last_five_seconds(site, open_stage):
    code = await site.new_room(chart=QUICK, visibility="live", bots=[5] * 8)
    ana = await site.join(code, "Ana")
    stage = await open_stage(f"{site.url}/r/{code}/stage", "computers")
    await stage.lists("Ana")
    await stage.page.evaluate(_FILM)
    await start(ana)
    await expect(stage.contest.locator(".winner")).to_be_visible(timeout=120_000)
    film = await stage.page.evaluate("film")
    won_at, _, (winner,) = next(frame for frame in film if frame[2])
    assert winner == ana.room["results"][0]["name"]
    last_absent = max(at for at, frame in enumerate(film) if winner not in frame[1] and frame[0] < won_at)
    assert won_at - film[last_absent + 1][0] >= 5000


async def test_a_win_that_ends_a_hidden_race_is_seen_before_the_podium(site, open_stage):
    code = await site.new_room(chart=SHOWN, bots=[1])
    ana = await site.join(code, "Ana")
    await start(ana)
    stage = await open_stage(f"{site.url}/r/{code}/stage", "finale", color_scheme="dark")
    await stage.sees("no racer is showing")
    await ana.stroke(ANSWER)
    await expect(board_of(stage, "Ana").locator(".board.dropped")).to_be_visible()
    await stage.sees("First, in")
    await stage.sees("Ana", PODIUM)


async def test_a_commentator_pins_draws_and_shows_the_next_step(site, open_stage):
    stage, bots = await race_on_stage(site, open_stage, "commentary")
    page, dmitri = stage.page, board_of(stage, "Dmitri")
    await expect(board_of(stage, "Ana")).to_be_visible()
    await expect(page.get_by_role("navigation", name="Stage")).to_have_css("opacity", "0")
    await page.get_by_role("button", name="Pin Dmitri").click()
    await expect(dmitri).to_be_visible()
    await expect(page.get_by_role("navigation", name="Stage")).to_have_css("opacity", "1")

    box = await dmitri.locator(".board").bounding_box()
    await page.mouse.move(box["x"] + 0.1 * box["width"], box["y"] + 0.6 * box["height"])
    await page.mouse.down()
    await page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + 0.8 * box["height"], steps=4)
    await page.mouse.up()
    await stage.player.press("Next step")
    step = page.get_by_role("region", name="The next step")
    await expect(step).to_contain_text("Dmitri")
    await expect(dmitri.locator(".explaining")).to_be_visible()
    await stage.is_sound("step", axe=True)
    await page.set_viewport_size({"width": 390, "height": 800})
    assert await dmitri.evaluate(_INK) == pytest.approx([0.3, 0.7], abs=0.02)
    await stage.player.shot("stage-step-phone")
    await stage.player.keys("c")
    await expect(page.locator("#boards .ink").or_(step)).to_have_count(0)

    await stage.player.keys("0", "3")
    await expect(page.get_by_role("button", name="Pin Chiara")).to_have_attribute("aria-pressed", "true")
    await expect(page.get_by_role("button", name="Pin Dmitri")).to_have_attribute("aria-pressed", "false")
    await expect(board_of(stage, "Chiara")).to_be_visible()
    await stage.player.keys("d", "Enter", "Shift+ArrowRight", "Escape", "n")
    await expect(board_of(stage, "Chiara").locator(".ink")).to_be_visible()
    await expect(step).to_contain_text("Chiara")
    await bots[2].stroke(ANSWER)
    await expect(board_of(stage, "Chiara").locator(".board.dropped")).to_be_visible()
    await expect(step).to_be_hidden()


async def test_a_finish_that_anyone_could_win_shows_all_eight(site, open_stage):
    code = await site.new_room(chart=SHOWN, visibility="live")
    bots = [await site.join(code, name) for name in names(8)]
    await start(*bots)
    await asyncio.gather(*(bot.stroke(ANSWER[: -2 - at]) for at, bot in enumerate(bots)))
    stage = await open_stage(f"{site.url}/r/{code}/stage", "eight", color_scheme="dark")
    await expect(stage.contest.get_by_role("figure")).to_have_count(8)
    await stage.is_sound("climax", axe=True)


async def test_it_says_why_there_is_no_next_step(site, open_stage):
    stage, _ = await race_on_stage(site, open_stage, "open", "open")
    await expect(stage.contest).to_be_visible()
    await stage.player.keys("n")
    await stage.sees("Racers can see these boards")
