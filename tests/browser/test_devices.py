"""What the pages ask of a phone, and of a browser that is old or set up for poor sight."""

import io
import re

import pytest
from PIL import Image, ImageChops
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.player import race_against_bot
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

LARGE = {"source": "fresh", "size": "8x8", "difficulty": "easy"}
COUNT_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
"""


async def test_an_old_browser_is_told_so_and_asks_the_server_for_nothing(site, player):
    ana, asked = await player(), []
    await ana.page.add_init_script("delete Array.prototype.with")
    ana.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    ana.page.on("websocket", lambda socket: asked.append(socket.url))
    for path in ("/quick", f"/r/{await site.new_room()}", "/daily"):
        await ana.page.goto(site.url + path, wait_until="commit")
        await ana.sees("This browser is too old")
        await eventually(lambda: ana.page.evaluate("document.readyState === 'complete'"))
        await expect(ana.page.locator("main, button, script[type=module]")).to_have_count(0)
    await ana.shot("old-browser")
    assert asked == []


async def test_the_screen_is_kept_awake_only_during_the_race(site, player):
    ana = await player(phone=True)
    await ana.page.add_init_script(COUNT_LOCKS)
    _, bot = await race_against_bot(site, ana)
    await ana.looks_again()
    assert await ana.page.evaluate("locks") == 1
    await ana.solve(SMALL.dark)
    await bot.act("give_up")
    await ana.sees("You won!")
    assert await ana.page.evaluate("locks") == 0


async def test_the_site_can_go_on_a_home_screen_and_its_links_have_a_picture(serve, player):
    site = await serve(site_name="Club <b>")
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/r/{await site.new_room()}")
    devtools = await ana.page.context.new_cdp_session(ana.page)
    read = await devtools.send("Page.getAppManifest")
    assert (read["errors"], read["manifest"]["name"]) == ([], "Club <b>")
    preview = await ana.page.locator("[property='og:image']").get_attribute("content")
    for address, size in ((read["manifest"]["icons"][0]["url"], (512, 512)), (preview, (1200, 630))):
        async with site.http.get(address) as answer:
            assert Image.open(io.BytesIO(await answer.read())).size == size


async def test_a_finger_on_a_small_cell_sees_it_enlarged_until_it_lifts(site, player):
    ana = await player(phone=True)
    await race_against_bot(site, ana, chart=LARGE)
    await ana.has_whole_race()
    loupe, (x, y) = ana.page.locator(".loupe"), await ana.centre(44)
    await ana.fingers("touchStart", (x, y))
    await expect(loupe.locator(".stone")).to_have_count(1)
    box, cell = await loupe.bounding_box(), await ana.cells.nth(44).bounding_box()
    assert box["y"] + box["height"] < y - 20
    assert (await loupe.locator(".cursor").bounding_box())["width"] > 1.4 * cell["width"]
    await ana.shot("loupe")
    await ana.page.evaluate(
        "addEventListener('pointerup', () => { window.loupes = document.querySelectorAll('.loupe').length })"
    )
    await ana.fingers("touchEnd")
    assert await ana.page.evaluate("window.loupes") == 0
    assert (await ana.marks()).index("#") == 44


async def test_one_finger_zooms_and_reaches_every_corner(site, player):
    ana = await player(phone=True)
    await race_against_bot(site, ana, chart=LARGE)
    small = (await ana.cells.first.bounding_box())["width"]
    await ana.press("Zoom")
    await expect(ana.button("Zoom")).to_have_attribute("aria-pressed", "true")
    assert (await ana.cells.first.bounding_box())["width"] >= max(44, 1.5 * small)
    await expect(ana.button("Look left")).to_have_count(0)
    await ana.shot("zoomed")
    for way in ("Look right", "Look down"):
        while await ana.button(way).count():
            await ana.press(way)
    await ana.tap(await ana.centre(await ana.cells.count() - 1))
    await ana.shows("?" * (await ana.cells.count() - 1) + "#")
    await ana.press("Zoom")
    assert (await ana.cells.first.bounding_box())["width"] == pytest.approx(small)
    await expect(ana.page.locator(".pan")).to_have_count(0)


async def differs(ana, part, change):
    async def picture():
        return Image.open(io.BytesIO(await part.screenshot(animations="disabled"))).convert("L")

    before = await picture()
    await change()
    after = await picture()
    return sum(ImageChops.difference(before, after).histogram()[100:]) > 0.05 * before.width * before.height


async def test_forced_colours_show_the_chosen_tool_and_a_rivals_bar(site, player):
    ana = await player(forced_colors="active", color_scheme="dark")
    _, bot = await race_against_bot(site, ana)
    assert await differs(ana, ana.button("White"), lambda: ana.keys("w"))

    async def rival_marks():
        await bot.stroke(SMALL.changes[:12])
        await ana.sees(re.compile(r"[1-9]\d%"))

    assert await differs(ana, ana.page.locator(".lane", has_text="Bot").locator(".rail"), rival_marks)
    await ana.shot("forced-colours")


async def test_one_key_shortcuts_can_be_turned_off(site, player):
    ana = await player()
    await race_against_bot(site, ana)
    await ana.press("Menu")
    await ana.page.get_by_label("Turn off shortcuts").check()
    await ana.page.mouse.click(5, 400)
    await expect(ana.page.locator("#menu")).to_be_hidden()
    await ana.mark(0)
    await ana.keys("f", "z", "ArrowRight", "Space")
    await ana.shows("##?? ???? ???? ????")
    await ana.keys("Control+z")
    await ana.shows("#??? ???? ???? ????")


async def test_a_browser_that_will_not_copy_after_a_request_is_given_a_button(site, player):
    ana = await player()
    await ana.page.add_init_script("""
      document.execCommand = () =>
        window.event?.type === "click" && Boolean(window.copied = document.activeElement.value);
    """)
    await race_against_bot(site, ana, url=site.url.replace("127.0.0.1", "home.test"))
    await ana.solve(SMALL.dark)
    await ana.unfolds_more()
    await ana.press("Copy the chart")
    await ana.press("Copy")
    await ana.sees(re.compile("^Copied"))
    assert await ana.page.evaluate("copied") == SMALL.link
