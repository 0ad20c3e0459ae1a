import re

from playwright.async_api import expect

from tests.support.days import begin, finish, ghost_of_daily, pin, play


async def race(site, ghost, name, guest=None):
    guest = guest or await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name=name)
    made = await site.post("/api/solo", guest["token"], chart={"source": "ghost", "id": ghost["id"]})
    bot = await site.visit(made["code"], like=guest)
    await bot.seated()
    return bot


async def test_a_ghosts_page_says_beforehand_whether_the_run_counts_and_as_what(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ghost = await ghost_of_daily(site, await play(site, clock, "Ben", 30))
    ana = await player(phone=True)
    await ana.page.goto(ghost["url"])
    await ana.sees("counts as your attempt at the daily of Mar 5, 2040. The clock never stops")
    await ana.sees("you are told who won")
    attempt = await begin(site, await ana.guest(), "Ana")
    await ana.looks_again()
    await ana.sees("its clock has been running")
    await expect(ana.button("Resume")).to_be_visible()
    await finish(site, attempt)
    await ana.looks_again()
    await ana.sees("practice, and sets no record. You had met this chart before.")
    await ana.page.goto(ghost["url"])
    await ana.sees("Can you beat")
    await finish(site, await race(site, ghost, "Ana", await ana.guest()))
    await ana.looks_again()
    await ana.sees("You beat")

    code, ben = await site.race("Ben", chart={"source": "collection", "id": "pebble"})
    await finish(site, ben)
    await ana.page.goto((await site.post(f"/api/rooms/{code}/1/ghost", ben.token))["url"])
    await ana.sees(re.compile("attempt at Pebble.* never stops.* forfeits its record for good"))
    await ana.shot("ghost-collection")


async def test_the_sender_learns_how_friends_did(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ana = await player(phone=True)
    await ana.page.goto(site.url)
    ghost = await ghost_of_daily(site, await play(site, clock, "Ana", 90, await ana.guest()))
    await ana.page.goto(ghost["url"])
    await ana.sees("Nobody has finished a race against it yet.")
    fast, slow, quitter = [await race(site, ghost, name) for name in ("<i>Ben</i>", "Cy", "Dee")]
    await fast.answer(fast.act("hint"), "hint")
    await quitter.act("give_up")
    await finish(site, fast)
    clock.shift_ms += 240_000
    await finish(site, slow)
    lines = [
        re.compile(r"<i>Ben</i> beat it by 1:\d\d\.\d+\. That was practice, because they took a hint\.$"),
        re.compile(r"Cy lost to it by 2:\d\d\.\d+\.\s*$"),
        re.compile(r"Dee did not finish\.\s*$"),
    ]
    for url, place in [(ghost["url"], "#challengers"), (f"{site.url}/me", ".ghosts")]:
        await ana.page.goto(url)
        await expect(ana.page.locator(f"{place} p")).to_have_text(lines)
        await ana.page.locator(place).scroll_into_view_if_needed()
        await ana.shot(f"sent-{place[1:]}")
