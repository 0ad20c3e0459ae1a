"""A published chart from its first attempts to its correction, for its maker and for solvers."""

import pytest
from playwright.async_api import expect

from tests.support.axe import wcag_faults
from tests.support.challenges import start, take
from tests.support.charts import SMALL
from tests.support.console import open_console
from tests.support.published import FIXED, comment, correct, publish

WORDS = "<b>The corner</b> is a lovely find."


@pytest.mark.slow
@pytest.mark.parametrize("on_phone", ["solver", "maker"])
async def test_a_maker_watches_attempts_reads_comments_and_corrects_the_chart(site, clock, player, on_phone):
    zoe, ana = await player(phone=on_phone == "maker"), await player(phone=on_phone == "solver")
    await zoe.page.goto(site.url)
    challenge, maker = await publish(site, maker=await zoe.guest())
    await site.post(f"/api/challenges/{challenge}", maker["token"], title="Scree", author="Zoe")
    url = f"{site.url}/challenge/{challenge}"
    await zoe.page.goto(url)
    await zoe.sees("Each attempt appears here")
    await expect(zoe.page.get_by_role("link", name="Correct it")).to_have_attribute(
        "href", f"/editor?challenge={challenge}"
    )
    await expect(zoe.page.locator("#own-chart .glyph")).to_have_count(len(SMALL.chart.clues))
    await zoe.shot(f"published-new-{on_phone}")
    ben, cy = await take(site, clock, challenge, "Ben", 90), await start(site, challenge, "Cy")
    await comment(site, challenge, ben, stars=2, text="Buy hats")
    await cy.stroke(SMALL.changes[:5])
    clock.shift_ms += 40_000

    await ana.page.goto(url)
    await ana.sees("can watch your attempt, even if you do not finish")
    await expect(ana.page.locator("#comments, #attempts, #own-chart")).to_have_count(0)
    await ana.shot(f"published-start-{on_phone}")
    await ana.press("Start")
    await ana.gives_name("Ana")
    await ana.has_board()
    await correct(site, challenge, maker, note="A reader found that a room needed a number.")
    await expect(zoe.page.locator("#own-chart .glyph")).to_have_count(len(FIXED.chart.clues))
    await zoe.sees("Nobody has tried this revision.", "#attempts")
    await ana.solve(SMALL.dark)
    await ana.sees("This game stays with revision 1.")
    await ana.sees("You are 1st of 2")
    await ana.touch(ana.page.get_by_role("radio", name="5 stars"))
    await expect(ana.button("Remove yours")).to_be_visible()
    await ana.page.get_by_label("Your comment").fill(WORDS)
    await ana.press("Send")
    await expect(ana.button("Save")).to_be_visible()
    await ana.shot(f"published-finish-{on_phone}")
    await ana.touch(ana.page.get_by_role("link", name="See what 1 other thought"))
    await ana.sees("because you have met a revision of this chart")
    await ana.sees("1 clue was added. The answer is the same.", "#corrections")
    await ana.sees("Nobody has a time yet.")
    await ana.page.get_by_label("Times stay with the revision").select_option("1")
    await expect(ana.page.locator("#times .entrant > .name")).to_have_text(["Ana", "Ben"])
    assert (await ana.fits_the_width(), await wcag_faults(ana.page)) == (True, [])
    await ana.shots_in_both_themes(f"published-solver-{on_phone}")
    await ana.touch(ana.page.locator("#comments").get_by_role("button", name="Ben"))
    await ana.press("Report…")
    await ana.touch(ana.page.get_by_role("dialog").get_by_role("button", name="Send"))
    await ana.sees("Reported.")
    await ana.press("Practise")
    await ana.solve(FIXED.dark)
    await expect(ana.page.get_by_label("Your comment")).to_have_value(WORDS)

    await zoe.sees(WORDS, "#comments")
    await zoe.sees("3.5", "#comments")
    await zoe.sees("Practice", "#attempts")
    await zoe.page.get_by_label("Each revision has its own").select_option("1")
    await zoe.sees("Not finished", "#attempts")
    await zoe.press("Show where they stalled")
    await zoe.sees("From 3 solvers' first attempts.")
    await expect(zoe.page.get_by_label("Heat map of the stalls")).to_be_visible()
    assert (await zoe.fits_the_width(), await wcag_faults(zoe.page)) == (True, [])
    await zoe.shots_in_both_themes(f"published-maker-{on_phone}")
    await zoe.touch(zoe.page.locator("#attempts").get_by_role("link", name="Replay of Cy"))
    await zoe.sees("This attempt is not finished.")
    await zoe.sees("Stall")
    await expect(zoe.button("Copy link")).to_have_count(0)
    await zoe.shot(f"published-unfinished-{on_phone}")

    await open_console(site, zoe)
    await zoe.sees("Buy hats")
    await zoe.press("Delete the comment")
    await ana.page.goto(url)
    await ana.sees("2 ratings")
    await expect(ana.page.get_by_text("Buy hats")).to_have_count(0)
    await ana.press("Remove yours")
    await ana.sees("from 1 rating")
    await expect(ana.page.get_by_label("Your comment")).to_have_value("")
