"""Odd names, late arrivals and plain HTTP."""

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.player import race_against_bot

pytestmark = pytest.mark.slow

NAMES = [
    "Zoë Ångström",
    "石落とし名人",
    "🪨👩‍👩‍👧",
    "مريم الحجار",
    "<img src=x onerror=alert(1)>",
    "=1+1",
    "W" * 32,
]


async def test_names_and_chat_stay_text_and_break_no_layout(site, player):
    code = await site.new_room()
    ana = await (await player(phone=True)).join("Ana", f"{site.url}/r/{code}")
    bots = [await site.join(code, name) for name in NAMES]
    for bot, name in zip(bots, NAMES, strict=True):
        await bot.send("chat", text=name * 9)
        await bot.until(lambda bot=bot, name=name: name * 9 in bot.chat)
    await expect(ana.page.locator("#people .name")).to_have_text(["Ana", *NAMES])
    await expect(ana.page.locator("#chat-log p")).to_have_text([name * 10 for name in NAMES])
    assert await ana.fits_the_width()
    await ana.shot("names")

    await ana.press("Start")
    await ana.has_board()
    await expect(ana.page.locator("#racers .name")).to_have_text(["You", *NAMES])
    assert await ana.fits_the_width()
    for bot in bots:
        await bot.seated()
        await bot.stroke(SMALL.changes)
    await ana.solve(SMALL.dark)
    await expect(ana.page.locator("#results .name .name")).to_have_text([*NAMES, "Ana"])
    await expect(ana.page.locator("img[onerror]")).to_have_count(0)
    assert await ana.fits_the_width()


async def test_a_latecomer_watches_and_races_the_next_round(site, player):
    code, bot = await site.race("Bot")
    ana = await player()
    await ana.page.goto(f"{site.url}/r/{code}")
    await ana.sees("Take a seat for the next round")
    await ana.join("Ana")
    await expect(ana.cells).to_have_count(0)
    await bot.stroke(SMALL.changes)
    await bot.act("rematch")
    await bot.until(lambda: bot.phase == "lobby")
    await bot.send("start")
    await ana.has_board()


async def test_everything_works_outside_a_secure_context(site, player):
    ana = await player()
    home = site.url.replace("127.0.0.1", "home.test")
    code = await site.new_room()
    await ana.join("Ana", f"{home}/r/{code}")
    assert not await ana.page.evaluate("isSecureContext")
    await ana.press("Copy link")
    await ana.sees("Link copied.")
    await ana.page.get_by_label("Message").press("Control+v")
    await expect(ana.page.get_by_label("Message")).to_have_value(f"{home}/r/{code}")

    await race_against_bot(site, ana, url=home)
    await ana.solve(SMALL.dark)
    await ana.sees("Solved!")


async def test_a_full_room_says_so(serve, player):
    site = await serve(max_racers=1)
    code = await site.new_room()
    await site.join(code, "Bot")
    ana = await player()
    await ana.page.goto(f"{site.url}/r/{code}")
    await ana.page.get_by_label("Name", exact=True).fill("Ana")
    await ana.press("Join")
    await ana.sees("This room is full at 1 racers")
    await ana.press("Only watch and chat")
    await expect(ana.page.get_by_label("Message")).to_be_visible()


async def test_leaving_gives_up_the_seat_and_goes_home(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana)
    await ana.press("Menu")
    await ana.press("Leave the room")
    await ana.press("Yes, leave the room")
    await expect(ana.button("Create a race")).to_be_visible()
    await bot.until(lambda: len(bot.people) == 1)
