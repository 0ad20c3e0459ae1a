import pytest
from playwright.async_api import expect

from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.days import finish, pin, play

pytestmark = pytest.mark.slow


def devices(person):
    return person.page.get_by_role("table", name="Your devices").get_by_role("row")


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
    await expect(ana.page.get_by_role("table", name="History").get_by_role("link")).to_have_text(
        ["Pebble", "Daily of Mar 5, 2040"]
    )
    await ana.sees("Race, 1st of 1, Sto-stone 4×4")
    await expect(ana.page.get_by_role("term")).to_have_text(["Games played", "Daily streak"])
    await ana.shots_in_both_themes("history")


async def test_a_newcomers_profile_is_short_and_has_no_empty_card(site, player):
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/me", wait_until="networkidle")
    await ana.sees("will show here once you have played")
    await expect(ana.page.get_by_role("heading", level=2)).to_have_text(["Your devices", "Your data"])
    await expect(ana.page.get_by_role("term")).to_have_count(0)
    assert await ana.page.evaluate("document.documentElement.scrollHeight") < 1000
    await ana.shots_in_both_themes("newcomer")


async def test_a_recovery_link_with_a_wrong_character_is_refused_and_the_player_stays(site, player):
    ben = await site.post("/api/guests")
    link = (await site.post("/api/me/recovery", ben["token"]))["url"]
    ana = await player()
    await ana.page.goto(site.url)
    guest = await ana.guest()
    await site.post("/api/me", guest["token"], name="Ana")
    await ana.page.goto(link[:-1] + ("B" if link.endswith("A") else "A"))
    await ana.sees("or its player was deleted. This browser keeps its player.", within="main")
    await expect(ana.button("Recover")).to_be_hidden()
    await expect(ana.page.get_by_label("Name", exact=True)).to_have_value("Ana")
    assert await ana.guest() == guest


async def test_a_recovery_link_can_be_pasted(site, player):
    ana, app = await site.post("/api/guests"), await player(phone=True)
    await site.post("/api/me", ana["token"], name="Ana")
    link = (await site.post("/api/me/recovery", ana["token"]))["url"]
    await app.page.goto(f"{site.url}/me")
    await app.press("I have played before")
    for pasted, answer in ((link[:-3], "not a whole token"), (f" {link} ", "Become Ana?")):
        await app.page.get_by_label("Code or recovery link").fill(pasted)
        await app.press("Use it")
        await app.sees(answer)
    await app.sees("That player has played 0 games.")
    await app.press("Recover")
    await app.sees("Welcome back.")
    await app.page.goto(link)
    await app.sees("That is for this profile, so there is nothing to recover.")
    assert (await site.get("/api/me", (await app.guest())["token"]))["id"] == ana["id"]


async def test_a_device_is_listed_and_signed_out_and_an_old_link_is_replaced(site, player):
    laptop, phone = await player(), await player(phone=True)
    old_link = "R" * 42 + "A"
    await laptop.page.context.add_cookies([{"name": "stonefall", "value": old_link, "url": site.url}])
    await site.post("/api/me", old_link, name="Ana")
    await laptop.page.goto(f"{site.url}/me")
    await expect(devices(laptop)).to_contain_text(["This device"])
    await expect(laptop.button("Sign out")).to_have_count(0)

    await laptop.press("Replace the link")
    await laptop.sees("Others that use your first key are signed out")
    await laptop.press("Replace")
    await laptop.sees("Replaced.")
    assert (await site.get("/api/me", old_link))["name"] is None
    await phone.page.goto(await laptop.page.get_by_label("Recovery link").input_value())
    await phone.press("Recover")
    await expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Ana")
    await expect(devices(phone)).to_have_count(2)
    await devices(phone).last.scroll_into_view_if_needed()
    await phone.shot("devices")

    await laptop.page.reload()
    await devices(laptop).nth(1).scroll_into_view_if_needed()
    await laptop.shot("devices-wide")
    await laptop.touch(laptop.button("Sign out").nth(1))
    await laptop.touch(laptop.page.get_by_role("dialog").get_by_role("button", name="Sign out"))
    await expect(devices(laptop)).to_have_count(1)
    await phone.page.reload()
    await expect(devices(phone)).to_contain_text(["Your first"])
    await expect(phone.page.get_by_label("Name", exact=True)).to_have_value("")
    await phone.press("Delete everything")
    await phone.sees("Replays still show the titles of your charts.")
    await phone.shot("delete-dialog")


@pytest.mark.parametrize("next_step", ["Show recovery link", "Save", "Export", "come back", "reload"])
async def test_a_device_that_is_signed_out_with_its_profile_open_is_told(site, player, next_step):
    ana, phone = await site.post("/api/guests"), await player(phone=True)
    await site.post("/api/me", ana["token"], name="Ana")
    await phone.page.goto((await site.post("/api/me/recovery", ana["token"]))["url"])
    await phone.press("Recover")
    await expect(phone.button("Sign out")).to_have_count(2)
    await expect(phone.page.get_by_text("was signed out")).to_be_hidden()
    await phone.page.get_by_label("Name", exact=True).fill("Anna")
    device = await phone.guest()
    await site.post(f"/api/me/devices/{device['id']}/sign-out", ana["token"])

    if next_step == "reload":
        await phone.page.reload()
    elif next_step == "come back":
        await phone.looks_again()
    elif next_step == "Export":
        await phone.touch(phone.page.get_by_role("link", name="Export"))
    else:
        await phone.press(next_step)

    await expect(phone.page.get_by_role("alert").filter(has_text="was signed out")).to_be_in_viewport()
    await expect(phone.page.get_by_label("Recovery link")).to_be_hidden()
    await expect(phone.page.get_by_label("Name", exact=True)).to_have_value("")
    (listed,) = (await site.get("/api/me/devices", device["token"]))["devices"]
    assert not listed["has_link"]


async def test_a_recovery_link_can_be_copied_and_replaced_once_there_is_one(site, player):
    ana = await player(permissions=["clipboard-read", "clipboard-write"])
    await ana.page.goto(f"{site.url}/me")
    await ana.sees("This device ·")
    for name in ("Replace the link", "Copy"):
        await expect(ana.button(name)).to_be_hidden()
    await ana.press("Show recovery link")
    await ana.press("Copy")
    await ana.sees("Link copied.")
    copied = await ana.page.evaluate("navigator.clipboard.readText()")
    await expect(ana.page.get_by_label("Recovery link")).to_have_value(copied)
    await expect(ana.button("Replace the link")).to_be_visible()


async def test_export_saves_a_file(site, player):
    ana = await player()
    await ana.page.goto(f"{site.url}/me")
    await ana.sees("Your devices")
    async with ana.page.expect_download() as download:
        await ana.page.get_by_role("link", name="Export").click()
    assert (await download.value).suggested_filename == "stonefall.json"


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
