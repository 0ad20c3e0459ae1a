"""An operator at the console."""

import pytest
from playwright.async_api import expect

from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.console import go_to, new_link, open_console
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow
LINKS = [write_link(chart) for chart in list(collection().values())[:7]]


@pytest.mark.parametrize("phone", [False, True])
async def test_pinning_a_week(site, clock, player, phone):
    clock.set("2040-03-05T12:00")
    maria = await player(phone=phone)
    await open_console(site, maria, "Calendar")
    await maria.touch(maria.page.get_by_text("Pin charts"))
    await maria.page.get_by_label("Author, if").fill("Zoë <b>")
    await maria.page.get_by_label("Links, one").fill("\n".join([*LINKS, LINKS[0][:-4]]))
    await maria.press("Pin them")
    await maria.sees("Chart 8:")
    await maria.page.get_by_label("Links, one").fill("\n".join(LINKS))
    await maria.press("Pin them")
    await maria.sees("Added 7 charts.")
    await expect(maria.page.locator(".day.pinned")).to_have_count(7)
    await maria.page.get_by_label("Links, one").fill("\n".join(LINKS[:2]))
    await maria.press("Pin them")
    await maria.sees("Chart 2 was skipped. It is already the daily of 2040-03-07.")
    await maria.shot("console-calendar")

    tuesday = maria.page.locator("[data-date='2040-03-06'] [data-track=daily]")
    await maria.touch(tuesday.get_by_text("Preview"))
    await maria.press("Show it")
    await expect(maria.page.locator("#sheet .board")).to_be_visible()
    await maria.shot("console-preview")
    await maria.press("Close")
    await maria.touch(tuesday.get_by_text("Credits"))
    await maria.page.get_by_label("Title").fill("Scree")
    await maria.press("Save")
    await maria.touch(maria.page.locator("[data-date='2040-03-12']").get_by_text("Unpin"))
    await maria.touch(maria.page.locator("#confirm-yes"))
    await expect(maria.page.locator(".day.pinned")).to_have_count(6)
    assert await maria.fits_the_width()

    clock.set("2040-03-06T12:00")
    await maria.page.goto(f"{site.url}/daily")
    await maria.sees("Zoë <b>")
    await maria.sees("Scree")
    await maria.sees("This is practice")


async def test_accepting_one_held_solve_and_rejecting_another(serve, clock, player):
    site = await serve(hold_fast_solves=True)
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05")
    await days.play(site, clock, "Script")
    code, quick, slow = await site.race("Quick", "Slow", chart={"source": "fresh", "size": "6x4"}, rated=True)
    await quick.stroke(list(enumerate((await site.registry.state_of(code)).race.chart.answer)))
    await slow.act("give_up")
    maria = await player()
    await open_console(site, maria)
    rows = maria.page.locator("#held li")
    await expect(rows).to_have_count(2)
    await maria.sees("strokes that no tap or drag could make")
    await maria.shot("console-queue")

    async def ratings():
        profiles = [await site.get("/api/me", bot.token) for bot in (quick, slow)]
        return all(profile["games"] for profile in profiles) and [profile["rating"] for profile in profiles]

    assert await eventually(ratings) == [1500, 1500]
    async with maria.page.context.expect_page() as opened:
        await rows.filter(has_text="Script").get_by_text("Replay").click()
    replay = await opened.value
    await expect(replay.locator("#rivals")).to_contain_text("Script")
    await replay.close()

    await rows.filter(has_text="Script").get_by_text("Reject").click()
    await expect(rows).to_have_count(1)
    await rows.get_by_text("Accept").click()
    await maria.sees("No solve is waiting.")
    won, lost = await ratings()
    assert won > 1500 > lost
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0
    await maria.shot("console-rejected")
    await maria.page.locator("#rejected li", has_text="Script").get_by_text("Accept").click()
    await maria.page.locator("#confirm-yes").click()
    await expect(maria.page.locator("#rejected")).to_be_hidden()
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 1
    await go_to(maria, "Log")
    await expect(
        maria.page.locator("#log li", has_text="Rejected a solve").get_by_text("Accept")
    ).to_be_visible()
    await maria.shot("console-log")
    await go_to(maria, "Server")
    await maria.sees("Today: 3.")
    await maria.sees(code, within="#live-rooms")
    await maria.shot("console-server")


async def test_a_used_link_and_an_ended_session_say_what_to_do(site, player):
    maria, other, link = await player(), await player(), f"{site.url}/enter-console#{await new_link(site)}"
    for _ in range(2):
        await maria.page.goto(link)
        await maria.press("Open the console here")
        await maria.sees("Held solves")
    await other.page.goto(link)
    await other.press("Open the console here")
    await other.sees("This link has been used")
    await go_to(maria, "Log")
    await maria.press("Sign out")
    await maria.touch(maria.page.locator("#confirm-yes"))
    await maria.sees("Your session has ended.")
