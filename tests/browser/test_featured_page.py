"""The home page's Watch, which always leads to a race."""

import re

import pytest
from playwright.async_api import expect

from tests.support.axe import wcag_faults
from tests.support.featured import close_race, finish, running_race


async def test_one_tap_on_a_new_server_plays_computers_to_the_finish_and_offers_more(site, player):
    fan, asked = await player(phone=True), []
    await fan.page.clock.install()
    fan.page.on("request", lambda request: "/api/watch" in request.url and asked.append(request.url))
    await fan.page.goto(site.url)
    await fan.touch(fan.page.get_by_role("link", name="Watch a race"))
    await expect(fan.page.get_by_role("heading", level=1)).to_contain_text("Computers")
    await expect(fan.page.locator(".rival .board")).to_have_count(4)
    await fan.page.clock.run_for(35_000)
    assert await fan.fits_the_width()
    after = "rank => getComputedStyle(rank, '::after').content"
    assert await fan.page.locator(".rival .rank").first.evaluate(after) == '"."'
    last, buttons = [await fan.page.locator(part).last.bounding_box() for part in (".rival", ".actions")]
    assert last["y"] + last["height"] <= buttons["y"]
    await fan.shots_in_both_themes("watch-computers")

    await fan.press("Pause")
    paused_at = await fan.page.get_by_role("timer").inner_text()
    await fan.page.clock.run_for(3000)
    await expect(fan.page.get_by_role("timer")).to_have_text(paused_at)
    await fan.press("Play")
    await fan.page.clock.run_for(110_000)
    await expect(fan.page.locator(".headline")).to_have_text(re.compile(r"Computer \w+ is first, by"))
    await expect(fan.page.get_by_role("link", name="Race now")).to_be_in_viewport(ratio=1)
    await fan.shots_in_both_themes("watch-computers-over")
    assert len(asked) == 1
    await fan.press("Next race")
    await expect(fan.button("Pause")).to_be_visible()
    await expect(fan.page.locator("main")).not_to_contain_text("Sto-stone")


@pytest.mark.slow
async def test_a_live_race_is_followed_to_its_end_and_no_further_and_then_one_is_played_back(
    site, clock, player
):
    await close_race(site, clock)
    clock.shift_ms += 7_200_000
    cy, di = await running_race(site, "Cy", "Di")
    fan = await player()
    heading, boards = fan.page.get_by_role("heading", level=1), fan.page.locator(".rival .board")
    await fan.page.goto(f"{site.url}/watch")
    await expect(heading).to_have_text("Live A public race")
    await cy.stroke([(0, 1), (1, 1)])
    await fan.sees("Cy leads")
    await fan.sees("boards are hidden")
    await expect(boards).to_have_count(0)
    await fan.shots_in_both_themes("watch-live-hidden")
    await cy.send("show_board", shown=True)
    await expect(boards).to_have_count(1)
    await fan.shot("watch-live")

    await finish(site, clock, [cy, di], (40, 30))
    await expect(heading).to_contain_text("Ended")
    await fan.sees("Cy is first, by 3")
    await cy.send("rematch", round=1)
    await cy.until(lambda: cy.phase == "lobby" and cy.room["spectators"] == 0)
    await expect(boards).to_have_count(2)
    await fan.shot("watch-live-over")

    await fan.press("Next race")
    await expect(heading).to_have_text("Played back Raced 2 hours ago")
    await fan.sees("Ana is first, in 0:4")
    await fan.sees("Ana is first, by 2")
    assert await wcag_faults(fan.page) == []
    await fan.shots_in_both_themes("watch-played-back")
