from playwright.async_api import expect

from tests.support.bot import start
from tests.support.days import finish, pin, play


async def test_the_history_names_each_chart_or_its_day(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ana = await player(phone=True)
    await ana.page.goto(site.url)
    guest = await play(site, clock, "Ana", 30, await ana.guest())
    racer = await site.join(await site.new_room(chart={"source": "collection", "id": "pebble"}), "Ana", guest)
    await start(racer)
    await finish(site, racer)
    await ana.page.goto(f"{site.url}/me")
    await expect(ana.page.locator("#history a")).to_have_text(["Pebble", "Daily of 2040-03-05"])
    await ana.sees("Race, 1 of 1, Sto-stone 4×4")
    await ana.shot("history")
