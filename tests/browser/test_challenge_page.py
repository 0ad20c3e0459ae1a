"""A challenge's page, pasted charts and their credits, in a browser."""

import json
import re

import pytest
from playwright.async_api import expect

from stonefall.features.challenges.service import Challenges
from stonefall.setter.formats.puzzlink import write_link
from tests.support.challenges import start, take
from tests.support.charts import SMALL, chart_of
from tests.support.days import begin, finish, ghost_of_daily, pin
from tests.support.days import play as play_daily
from tests.support.links import make_link, play
from tests.support.lobby import open_importer

CLIPBOARD = ["clipboard-read", "clipboard-write"]
TITLE, AUTHOR = "<i>Scree</i>", "שרה"
CREDIT = f"{TITLE} by \u2068{AUTHOR}\u2069"


async def paste(ana, text=SMALL.link):
    await ana.page.get_by_label("A puzz.link link").fill(text)
    await ana.touch(ana.page.get_by_text("Give it a title"))
    await ana.page.get_by_label("Title", exact=True).fill(TITLE)
    await ana.page.get_by_label("Author", exact=True).fill(AUTHOR)


async def test_a_pasted_chart_becomes_a_challenge_at_which_a_friend_sets_a_time(site, clock, player):
    zoe, ana = await player(), await player(phone=True)
    await zoe.opens_foot_of_home(site.url)
    await paste(zoe)
    await zoe.shot("own-chart")
    await zoe.press("Make a challenge")
    await zoe.sees("because you made the challenge")
    url = await zoe.page.get_by_label("Link to this challenge").input_value()
    await play(site, clock, url.rpartition("/")[2], "Ben", 600)

    await ana.page.goto(url)
    await expect(ana.page.get_by_role("heading", level=1)).to_have_text(TITLE)
    await ana.sees("You have one timed attempt")
    await expect(ana.button("Remove the challenge")).to_be_hidden()
    await ana.shot("link")
    await ana.press("Start")
    await ana.gives_name("Ana")
    await ana.solve(SMALL.dark)
    await ana.sees(CREDIT, "#solo-panel")
    await ana.shot("link-solved")
    await ana.touch(ana.page.get_by_role("link", name="The challenge's page"))
    await ana.sees("number 1 of 2")
    await ana.shots_in_both_themes("link-table")
    await ana.touch(ana.page.get_by_role("link", name="Replay of Ben"))
    await ana.sees(CREDIT)

    await zoe.looks_again()
    await zoe.sees("2 solvers")
    await zoe.shot("link-maker")


@pytest.mark.slow
async def test_a_pasted_chart_is_played_alone_with_hints_and_then_linked(site, player):
    ana = await player(phone=True, permissions=CLIPBOARD)
    await ana.page.goto(f"{site.url}/solo")
    await paste(ana, write_link(chart_of("aa aa", {"a": 1})))
    await ana.press("Play it alone")
    await ana.sees("has no solution")
    await ana.shot("own-chart")
    await ana.page.get_by_label("A puzz.link link").fill(SMALL.link)
    await ana.keys("Enter")
    await ana.press("Hint")
    await ana.press("Take the hint")
    await ana.sees("You took a hint")
    await ana.solve(SMALL.dark)
    await ana.unfolds_more()
    await ana.press("Copy the chart")
    await ana.sees("Copied.")
    assert json.loads(await ana.page.evaluate("navigator.clipboard.readText()"))["author"] == AUTHOR

    await ana.press("Challenge")
    await ana.sees("Link copied.")
    await ana.page.goto(await ana.page.evaluate("navigator.clipboard.readText()"))
    await expect(ana.page.get_by_label("Author")).to_have_value(AUTHOR)
    await ana.page.get_by_label("Title").fill("Talus " + "W" * 74)
    await ana.looks_again()
    await ana.press("Save")
    await expect(ana.page.get_by_role("heading", level=1)).to_contain_text("Talus")
    assert await ana.fits_the_width()
    await ana.shot("link-maker")
    await ana.page.goto(f"{site.url}/me")
    await ana.touch(ana.page.get_by_role("table", name="Your challenges").get_by_role("link"))
    await ana.press("Remove the challenge")
    await ana.press("Remove")
    await ana.page.wait_for_url(f"{site.url}/me", wait_until="networkidle")
    await ana.sees("Your devices")
    await expect(ana.page.get_by_text("Your challenges")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("phone", [False, True], ids=["desk", "phone"])
async def test_a_race_shows_the_credits_throughout_and_ends_with_a_challenge(site, player, phone):
    ana = await player(phone=phone, permissions=CLIPBOARD)
    await ana.join("Ana", f"{site.url}/r/{await site.new_room(chart=None)}")
    await open_importer(ana)
    await paste(ana)
    await ana.press("Use it")
    await ana.sees(CREDIT, "#setup")
    await ana.shot("credit-lobby")
    await ana.press("Start")
    await ana.has_board()
    await ana.sees(CREDIT)
    await ana.shot("credit-race")
    await ana.solve(SMALL.dark)
    await ana.press("Challenge")
    await ana.sees("Link copied.")
    await ana.sees(CREDIT)
    await ana.shot("credit-results")
    await ana.page.goto(await ana.page.evaluate("navigator.clipboard.readText()"))
    await ana.sees(CREDIT)


@pytest.mark.slow
async def test_start_says_so_if_the_attempt_has_become_practice_or_the_link_has_gone(site, player):
    (link, _), ana = await make_link(site), await player()
    await ana.page.clock.install()
    await ana.page.goto(f"{site.url}/chart/{link}")
    await expect(ana.button("Start")).to_be_enabled()
    await ana.page.clock.pause_at("2100-01-01")
    await ana.press("Start")
    await make_link(site, await ana.guest())
    await ana.gives_name("Ana")
    await ana.sees("You had met this chart before", "#toasts")
    await site.service(Challenges).remove(link)
    await ana.looks_again()
    await ana.sees("There is no challenge at this link.")


async def test_a_finish_at_a_link_that_was_removed_meanwhile_offers_no_table(site, player):
    maker, ana = await site.post("/api/guests"), await player()
    link = await site.post("/api/links", maker["token"], chart=SMALL.link)
    await ana.page.goto(site.url)
    made = await site.post(
        "/api/solo", (await ana.guest())["token"], chart={"source": "link", "id": link["id"]}
    )
    await ana.page.goto(made["url"])
    await ana.sees("The challenge's page")
    await site.post(f"/api/links/{link['id']}/delete", maker["token"])
    await ana.solve(SMALL.dark)
    await expect(ana.button("A fresh chart")).to_be_visible()
    await expect(ana.page.get_by_role("link", name=re.compile("challenge's page"))).to_have_count(0)


async def test_the_page_says_beforehand_whether_the_run_counts_and_as_what(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ghost = await ghost_of_daily(site, await play_daily(site, clock, "Ben", 30))
    ana = await player(phone=True)
    await ana.page.goto(ghost["url"])
    await ana.sees(
        "counts as your attempt at the daily of Mar 5, 2040. Those who went before race beside you."
    )
    await ana.shots_in_both_themes("challenge-daily")
    attempt = await begin(site, await ana.guest(), "Ana")
    await ana.sees("its clock is running")
    await expect(ana.button("Resume")).to_be_visible()
    await finish(site, attempt)
    await ana.sees("practice, and enters no time. You had met this chart before.")
    await ana.sees("Can you beat")
    await take(site, clock, ghost["id"], "Ana", 60, await ana.guest())
    await ana.sees("You beat")

    code, ben = await site.race("Ben", chart={"source": "collection", "id": "pebble"})
    await finish(site, ben)
    await ana.page.goto((await site.post(f"/api/rooms/{code}/1/challenge", ben.token))["url"])
    await ana.sees(re.compile("attempt at Pebble.* never stops.* forfeits its record for good"))


async def test_its_maker_learns_how_friends_did(site, clock, player):
    await pin(site, (await site.get("/api/daily"))["date"])
    ana = await player()
    await ana.page.goto(site.url)
    ghost = await ghost_of_daily(site, await play_daily(site, clock, "Ana", 90, await ana.guest()))
    await ana.page.goto(ghost["url"])
    await ana.sees("number 1 of 1")
    hinted, fast, quitter = [await start(site, ghost["id"], name) for name in ("<i>Ben</i>", "Cy", "Dee")]
    await hinted.answer(hinted.act("hint"), "hint")
    await quitter.act("give_up")
    for bot in (hinted, fast):
        await finish(site, bot)
    await expect(ana.page.locator("#times .entrant > .name")).to_have_text(["Cy", "Ana"])
    await expect(ana.page.locator(".unranked")).to_have_text(
        [re.compile(r"<i>Ben</i> took .*, with a hint\.$"), "Dee did not finish."]
    )
    await ana.shots_in_both_themes("challenge-sent")
