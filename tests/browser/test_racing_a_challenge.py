"""A challenge is raced on the ordinary race screen, against all who went before."""

import re

import pytest
from playwright.async_api import expect

from stonefall.features.challenges.challenge import Gate
from stonefall.features.challenges.service import Challenges
from stonefall.features.seasons.service import Seasons
from stonefall.features.seasons.week_charts import challenge_of
from stonefall.setter.solving import verify
from tests.support.axe import wcag_faults
from tests.support.charts import SMALL
from tests.support.days import finish
from tests.support.links import begin, make_link, play

pytestmark = pytest.mark.slow

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
WEEK_MS = 7 * 24 * 3_600_000


async def starts(site, racer, name, challenge):
    await racer.page.goto(site.url)
    token = (await racer.guest())["token"]
    await site.post("/api/me", token, name=name)
    made = await site.post("/api/solo", token, chart={"source": "challenge", "id": challenge})
    await racer.page.goto(made["url"])
    await racer.has_whole_race()


async def after(racer, clock, seconds):
    """A page learns of a jump in the server's time when it connects."""
    clock.shift_ms += 1000 * seconds
    await racer.page.reload()
    await racer.has_whole_race()


def lanes(racer):
    return racer.page.locator("#racers .lane .name")


def table(racer):
    return racer.page.get_by_role("table", name="Times").locator(".entrant > .name")


@pytest.mark.parametrize("phone", [pytest.param(False, marks=pytest.mark.slow), True], ids=["desk", "phone"])
async def test_all_who_went_before_have_lanes_and_the_finish_gives_a_place(site, clock, player, phone):
    challenge, _ = await make_link(site)
    for name, seconds in (("Ben", 60), ("<i>Cy</i>", 600)):
        await play(site, clock, challenge, name, seconds)
    ana = await player(phone=phone, **CLIPBOARD)
    await starts(site, ana, "Ana", challenge)
    await expect(lanes(ana)).to_have_text(["You", "Ben", "<i>Cy</i>"])
    await after(ana, clock, 120)
    await ana.mark(*SMALL.dark[:2])
    await expect(lanes(ana)).to_have_text(["Ben", "You", "<i>Cy</i>"])
    await ana.sees("1 finished, you are 2nd of 3", "#racers")
    await ana.shots_in_both_themes("challenge-race")

    await play(site, clock, challenge, "Dee", 30)
    await finish(site, await begin(site, await ana.guest(), {"source": "challenge", "id": challenge}))
    await ana.sees("You are 3rd of 4", "#solo-panel")
    await ana.sees(re.compile(r"Dee was faster by [23]:"), "#solo-panel")
    await expect(table(ana)).to_have_text(["Dee", "Ben", "Ana", "<i>Cy</i>"])
    await expect(ana.page.locator("#feed [data-kind=solved] .words")).to_have_text(
        ["<i>Cy</i> finished 4th", "You finished 3rd", "Ben finished 2nd", "Dee finished 1st"]
    )
    assert await ana.fits_the_width()
    assert await wcag_faults(ana.page) == []
    await ana.shots_in_both_themes("challenge-finish")
    await ana.press("Challenge")
    await ana.sees("Link copied.")
    assert (await ana.page.evaluate("navigator.clipboard.readText()")).endswith(f"/challenge/{challenge}")

    await starts(site, ana, "Ana", challenge)
    await expect(lanes(ana)).to_have_text(["You", "Dee", "Ben", "You, earlier", "<i>Cy</i>"])


async def test_a_crowd_has_a_handful_of_lanes_and_all_of_it_counts(site, clock, player):
    challenge, _ = await make_link(site)
    for number in range(1, 15):
        await play(site, clock, challenge, f"Racer {number}", 100 * number)
    ana = await player()
    await starts(site, ana, "Ana", challenge)
    await after(ana, clock, 520)
    await ana.sees("5 of 15 finished", "#racers")
    await expect(lanes(ana)).to_have_count(8)
    await ana.shot("challenge-crowd")
    await ana.solve(SMALL.dark)
    await ana.sees("You are 6th of 15", "#solo-panel")
    await ana.shot("challenge-crowd-finish")


async def test_a_groups_chart_stays_in_the_group_and_leads_back_to_it(site, clock, player):
    ana, cy = [await player(phone=True, **CLIPBOARD) for _ in range(2)]
    ben = await site.post("/api/guests")
    group = (await site.post("/api/groups", ben["token"], title="Scree", name="Ben"))["id"]
    for name, member in (("Ana", ana), ("Cy", cy)):
        await member.page.goto(site.url)
        await site.post(f"/api/groups/{group}/join", (await member.guest())["token"], name=name)
    week = await site.service(Seasons).week_charts.describe(group, ben["id"])
    challenge, until = challenge_of(group, week.monday), week.until
    await site.service(Challenges).open(challenge, verify(SMALL.chart), Gate("group", group, until))
    await play(site, clock, challenge, "Ben", 60, ben)

    await starts(site, ana, "Ana", challenge)
    await ana.sees("The week's chart", "#solo-panel")
    await expect(ana.button("Hint")).to_have_count(0)
    await ana.keys("h")
    await ana.sees("no hints until its week is over")
    await ana.press("Menu")
    await expect(ana.button("Take a hint")).to_have_count(0)
    await ana.press("Give up")
    await ana.press("Yes, give up")
    await ana.sees("You gave up.")
    back = ana.page.get_by_role("link", name="Back to the group")
    await expect(back).to_have_attribute("href", f"/groups/{group}")
    await expect(ana.button("Challenge").or_(ana.page.get_by_text("Copy the chart"))).to_have_count(0)
    await ana.shot("week-given-up")
    await ana.touch(ana.page.get_by_role("link", name="Replay of Ben"))
    await ana.sees("Results")

    await starts(site, cy, "Cy", challenge)
    await cy.solve(SMALL.dark)
    await cy.sees("You are 1st of 2", "#solo-panel")
    await expect(cy.button("Challenge")).to_have_count(0)
    assert await cy.fits_the_width()
    await cy.shot("week-won")
    await cy.touch(cy.page.get_by_role("link", name="Analysis and replay"))
    await cy.sees("Only the group's members can see this run")
    await expect(cy.button("Challenge")).to_have_count(0)
    await cy.shot("week-replay")
    clock.shift_ms += WEEK_MS
    await cy.page.go_back()
    await cy.page.reload()
    await cy.press("Challenge")
    await cy.sees("Link copied.")


async def test_the_profile_offers_a_friend_a_rematch_or_a_challenge(site, clock, player):
    ana = await player(phone=True, **CLIPBOARD)
    code = await site.new_room()
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.sees("1 racer")
    ben = await site.join(code, "Benedikta")
    await ana.press("Start")
    await ana.solve(SMALL.dark)
    await finish(site, ben)
    await expect(ana.button("Challenge")).to_be_visible()
    await ana.shot("race-finish")

    await ana.page.goto(f"{site.url}/me")
    await ana.press("Play Benedikta again")
    await ana.shot("play-again")
    await ana.press("Rematch")
    await ana.sees("1 racer")

    await ana.page.goto(f"{site.url}/me")
    await ana.press("Play Benedikta again")
    await ana.press("Challenge")
    await ana.has_board()
    tab = await site.visit(re.search(r"/r/(\w+)", ana.page.url)[1], like=await ana.guest())
    await tab.seated()
    await finish(site, tab)
    await expect(ana.page.locator("#solo-panel .primary")).to_have_text("Challenge")
    await ana.press("Challenge")
    await ana.sees("Link copied.")
    url = await ana.page.evaluate("navigator.clipboard.readText()")
    await play(site, clock, url.rpartition("/")[2], "Benedikta", 60)
    await ana.page.goto(f"{site.url}/me")
    await ana.sees("1 other has a time.", "role=table[name='Your challenges']")
    assert await ana.fits_the_width()
    await ana.page.get_by_role("table", name="Your challenges").scroll_into_view_if_needed()
    await ana.shot("profile-challenges")
