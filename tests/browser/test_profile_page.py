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


async def test_a_recovery_link_with_a_wrong_character_is_refused_and_the_player_stays(site, player):
    ben = await site.post("/api/guests")
    link = (await site.post("/api/me/recovery", ben["token"]))["url"]
    ana = await player()
    await ana.page.goto(site.url)
    guest = await ana.guest()
    await site.post("/api/me", guest["token"], name="Ana")
    await ana.page.goto(link[:-1] + ("B" if link.endswith("A") else "A"))
    await ana.press("Recover")
    await ana.sees("It has a mistake, or they were deleted. This browser keeps its player.", within="main")
    await expect(ana.page.get_by_label("Name", exact=True)).to_have_value("Ana")
    assert await ana.guest() == guest


async def test_a_recovery_link_can_be_pasted(site, player):
    ana, app = await site.post("/api/guests"), await player(phone=True)
    await site.post("/api/me", ana["token"], name="Ana")
    link = (await site.post("/api/me/recovery", ana["token"]))["url"]
    await app.page.goto(f"{site.url}/me")
    await app.sees("Games played")
    for pasted, answer in ((link[:-3], "not a whole token"), (f" {link} ", "Welcome back.")):
        await app.page.get_by_label("your other device").fill(pasted)
        await app.press("Use it")
        await app.press("Recover")
        await app.sees(answer)
    assert (await app.guest())["id"] == ana["id"]
