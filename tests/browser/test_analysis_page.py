import re

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.days import pin, play
from tests.support.player import race_against_bot
from tests.support.scripts import planted_race

pytestmark = pytest.mark.slow


async def as_guest(player, token, **options):
    visitor = await player(**options)
    await visitor.page.context.set_extra_http_headers({"Authorization": f"Bearer {token}"})
    return visitor


async def test_a_click_opens_the_replay_at_the_stall_with_its_step_drawn(site, clock, player):
    race = await planted_race(site, clock)
    review = (await site.get(f"/api/rooms/{race.code}/1/analysis", race.ana.token))["review"]
    stall, step = review["stalls"][0], review["stalls"][0]["step"]
    ana = await as_guest(player, race.ana.token, phone=True)
    page, close_up = ana.page, ana.page.get_by_role("region", name=re.compile("^Ana"))
    await page.goto(f"{site.url}/r/{race.code}/1")
    await expect(page.locator(".lane .who")).to_have_text([re.compile("Anayou"), re.compile("Benwinner")])
    assert await ana.fits_the_width()
    await ana.shots_in_both_themes("analysis")

    await ana.touch(page.get_by_role("link", name=re.compile(r"Stalled for 4\d")))
    await expect(page.get_by_label("Time", exact=True)).to_have_value(str(stall["from_ms"]))
    await expect(close_up.locator(".board")).to_be_in_viewport(ratio=1)
    await ana.sees((step["chain"] or [step])[0]["reason"], within="#close-up")
    await expect(close_up.locator(".scene > .lit")).to_have_attribute("d", re.compile("M"))
    await ana.shot("analysis-step")

    await ana.press("Back to the analysis")
    await expect(page.get_by_role("link", name=re.compile(r"Stalled for 4\d"))).to_be_focused()
    await ana.touch(page.get_by_role("link", name="Wrong mark cost"))
    await expect(page.get_by_label("Time", exact=True)).to_have_value(str(review["mistake"]["at_ms"]))
    await expect(close_up.locator(".targets .wrong")).to_have_count(1)
    await ana.shot("analysis-mistake")
    await ana.press("Play")
    await expect(close_up.locator(".targets .wrong")).to_have_count(0)


async def test_the_daily_leads_to_an_analysis_beside_the_fastest_whose_moments_open_too(site, clock, player):
    await pin(site, (await site.get("/api/daily"))["date"])
    await play(site, clock, "<b>Ben", 20)
    ana = await as_guest(player, (await play(site, clock, "Ana", 50))["token"])
    refusal = {"code": "limit", "message": "Too many are being worked out."}
    await ana.page.route("**/analysis?*", lambda route: route.fulfill(status=429, json=refusal), times=1)
    await ana.page.goto(f"{site.url}/daily")
    await ana.touch(ana.page.get_by_role("link", name="where the time went"))
    await ana.press("Try again")
    await ana.sees("fastest", within='role=region[name="Where the time went"]')
    await ana.touch(ana.page.get_by_role("list", name="<b>Ben").get_by_role("link"))
    await ana.sees("<b>Ben at 0:00", within="#close-up")
    await expect(ana.page.locator("#close-up .board")).to_be_in_viewport()


async def test_a_finish_says_whether_the_time_was_good_in_a_race_and_alone(site, clock, player):
    ana = await player(phone=True)
    _, bot = await race_against_bot(site, ana)
    clock.shift_ms += 500_000
    await ana.solve(SMALL.dark)
    await ana.sees("Slower than par", within="#outcome")
    await bot.act("give_up")
    await ana.sees("Analysis", within="#outcome")
    await expect(ana.page.locator(".pace")).to_have_count(1)
    await ana.shot("finish-race")

    await pin(site, (await site.get("/api/daily"))["date"])
    for _ in range(5):
        await play(site, clock, "Ben", 300)
    cy = await player(phone=True)
    await cy.page.goto(f"{site.url}/daily")
    await cy.page.get_by_label("Name", exact=True).fill("Cy")
    await cy.press("Start")
    await cy.has_board()
    await cy.solve(SMALL.dark)
    await cy.sees("You beat all 5 other solvers.", within="#solo-panel")
    await cy.shot("finish-daily")
