import pytest
from playwright.async_api import expect

from tests.support.bot import start
from tests.support.charts import SMALL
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
    await ana.sees("or its player was deleted. This browser keeps its player.", within="main")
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
    assert (await site.get("/api/me", (await app.guest())["token"]))["id"] == ana["id"]


async def test_a_device_is_listed_and_signed_out_and_an_old_link_is_replaced(site, player):
    laptop, phone = await player(), await player(phone=True)
    old_link = "R" * 42 + "A"
    await laptop.page.context.add_cookies([{"name": "stonefall", "value": old_link, "url": site.url}])
    await site.post("/api/me", old_link, name="Ana")
    await laptop.page.goto(f"{site.url}/me")
    await laptop.sees("This device", "#devices")
    await expect(laptop.button("Sign out")).to_have_count(0)

    await laptop.press("Replace the link")
    await laptop.sees("Others that use your first key are signed out")
    await laptop.press("Replace")
    await laptop.sees("Replaced.")
    assert (await site.get("/api/me", old_link))["name"] is None
    await phone.page.goto(await laptop.page.locator("#recovery-link").input_value())
    await phone.press("Recover")
    await expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Ana")
    await expect(phone.page.locator("#devices li")).to_have_count(2)
    await phone.page.locator("#devices").scroll_into_view_if_needed()
    await phone.shot("devices")

    await laptop.page.reload()
    await laptop.page.locator("#devices li").nth(1).scroll_into_view_if_needed()
    await laptop.shot("devices-wide")
    await laptop.touch(laptop.button("Sign out").nth(1))
    await laptop.touch(laptop.page.locator("#confirm-yes"))
    await expect(laptop.page.locator("#devices li")).to_have_count(1)
    await phone.page.reload()
    await phone.sees("Your first", "#devices")
    await expect(phone.page.get_by_label("Name", exact=True)).to_have_value("")
    await phone.press("Delete everything")
    await phone.shot("delete-dialog")


@pytest.mark.parametrize("after_rematch", [False, True])
async def test_open_results_lose_the_name_of_a_deleted_racer(site, player, after_rematch):
    code = await site.new_room(rounds=3)
    gone, ben = await site.join(code, "Zebediah"), await site.join(code, "Ben")
    ana = await (await player()).join("Ana", f"{site.url}/r/{code}")
    await start(gone, ben)
    for bot in (gone, ben):
        await finish(site, bot, wait=False)
    await ana.has_board()
    await ana.solve(SMALL.dark)
    await expect(ana.page.locator("#rematch")).to_be_visible()
    await ana.sees("Zebediah", "#results")
    if after_rematch:
        await ben.act("rematch")
        await ana.sees("The next round is open")
    await site.post("/api/me/delete", gone.token)
    await ana.sees("Anonymous", "#results")
    await expect(ana.page.locator("main")).not_to_contain_text("Zebediah", use_inner_text=True)
