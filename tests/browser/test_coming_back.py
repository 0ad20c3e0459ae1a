"""The daily's finish and its Share, and what the player of a held solve is told."""

import re
import struct

import pytest
from playwright.async_api import expect

from stonefall.features.holds.backlog import LAPSE_DAYS
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from tests.support.charts import SMALL, built_in
from tests.support.days import pin, play
from tests.support.holds import RATED, paste, solve_by_hand
from tests.support.links import make_link

pytestmark = pytest.mark.slow

NARROW = {"phone": True, "viewport": {"width": 360, "height": 640}}
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file], text }) => { window.shared = [file.type, file.size, text]; };"""


async def open_game(site, ana, path, url=None, **body):
    """Gives a second tab of the same player, which can paste."""
    await ana.page.goto(f"{url or site.url}/me")
    guest = await ana.guest()
    code = (await site.post(path, guest["token"], **body))["code"]
    await ana.page.goto(f"{url or site.url}/r/{code}")
    await ana.has_board()
    tab = await site.visit(code, like=guest)
    await tab.seated()
    return tab


async def decide(site, tab, verdict):
    await site.service(Holds).decide(SolveId(tab.room["code"], 1, tab.id), verdict)


async def test_a_daily_that_ends_after_midnight_shows_rank_streak_and_share_over_plain_http(
    serve, clock, player
):
    site = await serve(site_name="Puzzle Club")
    clock.set("2040-03-04T12:00")
    await pin(site, "2040-03-04")
    await pin(site, "2040-03-05", chart=built_in("stostone", 20)[1])
    ana, url = await player(**NARROW, locale="en-GB"), site.url.replace("127.0.0.1", "home.test")
    await ana.page.goto(url)
    await play(site, clock, "Ana", 50, await ana.guest())
    clock.set("2040-03-05T23:57")
    await play(site, clock, "Ben", 20)
    tab = await open_game(site, ana, "/api/daily/start", url)
    clock.shift_ms += 200_000
    await paste(site, tab)

    await expect(ana.page.locator("#daily-finish dd")).to_have_text(
        [re.compile(r"3:\d\d"), "#2 of 2", "2 days"]
    )
    await ana.sees(re.compile("It counts for Monday,? 5 March"))
    for part in (ana.button("Share"), ana.page.locator("#table .board")):
        await expect(part).to_be_in_viewport(ratio=0.99)
    await expect(ana.page.locator("main .primary:visible")).to_have_text(["Share"])
    await ana.shot("daily-finish")
    await ana.press("Share")
    await ana.sees(re.compile(r"Puzzle Club daily, 5 Mar 2040 \(Sto-stone .*#2 of 2 · 2-day streak"))
    await ana.press("Copy text")
    await ana.sees("The text is copied.")
    await ana.shot("share")
    async with ana.page.expect_download() as download:
        await ana.touch(ana.page.get_by_role("link", name="Save picture"))
    png = (await (await download.value).path()).read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1200, 630))


async def test_share_uses_the_devices_own_sheet_and_practice_has_none(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ana = await player()
    await ana.page.add_init_script(SHARE_SHEET)
    await open_game(site, ana, "/api/daily/start")
    await ana.solve(SMALL.dark)
    await ana.press("Share")
    await ana.page.wait_for_function("() => window.shared")
    kind, size, text = await ana.page.evaluate("shared")
    assert (kind, size > 10_000, "#1 of 1" in text) == ("image/png", True, True)
    await expect(ana.page.locator("#share-sheet")).to_have_count(0)
    await ana.shot("daily-finish")

    await paste(site, await open_game(site, ana, "/api/daily/start"))
    await ana.sees("It has no rank, and leaves your streak as it was.")
    await expect(ana.button("Share")).to_have_count(0)


async def test_a_held_daily_says_so_everywhere_and_is_shared_only_once_accepted(serve, clock, player):
    site = await serve(hold_fast_solves=True)
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ana = await player(**NARROW, color_scheme="dark")
    tab = await open_game(site, ana, "/api/daily/start")
    await paste(site, tab)
    await ana.sees(f"if someone who runs this site accepts it within {LAPSE_DAYS} days")
    await expect(ana.button("Share").or_(ana.button("Challenge"))).to_have_count(0)
    await expect(ana.page.locator(".pace")).to_have_count(0)
    await ana.shot("held")
    await decide(site, tab, "accepted")
    await expect(ana.button("Share")).to_be_enabled()
    await expect(ana.button("Challenge")).to_be_attached()

    await decide(site, tab, "rejected")
    await ana.page.goto(f"{site.url}/daily")
    await ana.sees("Your solve does not count.")
    await expect(ana.page.locator("#calendar .rejected")).to_have_attribute(
        "title", re.compile("does not count")
    )
    await expect(ana.button("Share")).to_have_count(0)
    await ana.page.goto(f"{site.url}/me")
    await ana.sees("Does not count", within="role=table[name='History']")


async def test_a_held_solve_is_no_record_and_a_links_page_says_why_it_is_missing(serve, player):
    site, ana = await serve(hold_fast_solves=True), await player()
    chart = {"source": "collection", "id": built_in("stostone", 20)[0]}
    await paste(site, await open_game(site, ana, "/api/solo", chart=chart))
    await ana.sees("Your solve awaits review")
    await expect(ana.page.locator("#solo-panel")).not_to_contain_text("That is your record")

    link, _ = await make_link(site, await site.post("/api/guests"))
    await paste(site, await open_game(site, ana, "/api/solo", chart={"source": "link", "id": link}))
    await ana.touch(ana.page.get_by_role("link", name="The challenge's page"))
    await ana.sees("Your solve awaits review", within="#review")


async def test_a_held_racer_hears_that_their_rating_waits(serve, clock, player):
    site, ana = await serve(hold_fast_solves=True), await player()
    code = await site.new_room(**RATED)
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.sees("1 racer")
    ben = await site.join(code, "Ben")
    await ana.press("Start")
    await ana.has_board()
    tab = await site.visit(code, like=await ana.guest())
    for bot in (tab, ben):
        await bot.seated()
    await paste(site, tab)
    await solve_by_hand(site, clock, ben)
    await ana.sees("Only a solve that counts moves your rating.")
    await expect(ana.button("Challenge")).to_have_count(0)
    await expect(ana.page.locator(".pace")).to_have_count(0)
    await decide(site, tab, "accepted")
    await expect(ana.button("Challenge")).to_be_attached()
    await expect(ana.page.locator("#outcome-hint")).not_to_contain_text("review")
