import re

from playwright.async_api import expect

from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.days import begin, finish, pin, play


async def test_a_replay_shows_who_stopped_and_why_from_the_moment_when_they_did(site, clock, player):
    code = await site.new_room()
    ana, ben, cy, dee, eve = [await site.join(code, name) for name in ("Ana", "Ben", "Cy", "Dee", "Eve")]
    await eve.socket.close()
    await ana.until(lambda: not ana.people[eve.id]["online"])
    await start(ana, ben, cy, dee)
    for count, bot in enumerate((ben, cy, dee), 1):
        await bot.stroke(SMALL.changes[: 4 * count])
    for bot, stop in [
        (ben, lambda: ben.act("give_up")),
        (cy, lambda: cy.send("leave")),
        (dee, lambda: ana.send("remove", player=dee.id)),
    ]:
        clock.shift_ms += 10_000
        await stop()
        await ana.until(lambda bot=bot: ana.racers[bot.id]["status"] != "solving")
    clock.shift_ms += 10_000
    await ana.stroke(SMALL.changes)
    await ana.send("end", round=1)
    await ana.until(lambda: ana.phase == "finished")

    fan = await player()
    await fan.page.goto(f"{site.url}/r/{code}/1")
    for name, ms, state in [
        ("Eve", 0, "Did not start"),
        ("Ben", 9000, "24%"),
        ("Ben", 19_000, "Gave up"),
        ("Cy", 19_000, "48%"),
        ("Cy", 29_000, "Left"),
        ("Dee", 29_000, "59%"),
        ("Dee", 39_000, "Removed"),
    ]:
        await fan.page.get_by_label("Time", exact=True).fill(str(ms))
        await expect(fan.page.locator(".rival", has_text=name).locator(".state")).to_have_text(state)
    await fan.sees(re.compile(r"Dee: Removed at 0:3\d"))
    widths = await fan.page.locator(".plot g").evaluate_all("all => all.map(line => line.getBBox().width)")
    assert sorted(round(width / 25) for width in widths) == [1, 2, 3, 4]
    await fan.shots_in_both_themes("replay-stops")


async def test_a_rounds_page_has_the_series_table_and_leads_to_its_neighbours_and_the_room(site, player):
    code, ana, ben = await site.race("Ana", "Ben", rounds=2, chart={"source": "collection", "id": "pebble"})
    for number in (1, 2):
        await ben.act("give_up")
        await finish(site, ana)
        await ana.until(lambda: ana.phase == "finished")
        await ana.act("rematch")
        for bot in (ana, ben):
            await bot.until(lambda bot=bot, number=number: bot.room["round"] > number)
        if number == 1:
            await start(ana, ben)

    fan = await player(phone=True)
    links = fan.page.get_by_role("navigation", name="Rounds").get_by_role("link")
    await fan.page.goto(f"{site.url}/r/{code}/1")
    await fan.sees("Pebble", within="#billing")
    await expect(links).to_have_text(["Round 2 →", "Go to the room"])
    await fan.shot("replay-series")
    await fan.touch(links.first)
    await expect(links).to_have_text(["← Round 1", "Go to the room"])
    await fan.sees(re.compile("Ana.? wins the series"))
    await expect(fan.page.get_by_role("table", name="Series").get_by_role("row")).to_contain_text(
        ["Ana", "Ben"]
    )
    await fan.touch(links.last)
    await fan.sees("Take a seat")


async def test_a_replay_offers_a_challenge_only_to_whoever_played(site, clock, player):
    ana = await player()
    guest = await site.post("/api/guests")
    await pin(site, (await site.get("/api/daily"))["date"])
    bot = await begin(site, guest, "Ana")
    await finish(site, bot)
    for viewer, offers in ((guest, 1), (await play(site, clock, "Ben"), 0)):
        await ana.page.context.set_extra_http_headers({"Authorization": f"Bearer {viewer['token']}"})
        await ana.page.goto(f"{site.url}/r/{bot.room['code']}/1")
        await ana.sees("Copy link")
        await expect(ana.page.get_by_role("button", name="Challenge")).to_have_count(offers)
