"""An operator at the console."""

import pytest
from playwright.async_api import expect

from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.console import go_to, new_link, open_console
from tests.support.organiser import answers, dialog
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow
LINKS = [write_link(chart) for chart in list(collection().values())[:7]]


def rows_of(maria, name):
    return maria.page.get_by_role("list", name=name).get_by_role("listitem")


def daily_of(maria, day):
    row = maria.page.get_by_role("listitem").filter(has=maria.page.get_by_role("heading", name=day))
    return row.get_by_role("group", name="The daily")


@pytest.mark.parametrize("phone", [False, True])
async def test_pinning_a_week(site, clock, player, phone):
    clock.set("2040-03-05T12:00")
    maria = await player(phone=phone, locale="en-GB")
    await open_console(site, maria, "Calendar")
    await maria.touch(maria.page.get_by_text("Pin charts"))
    await maria.page.get_by_label("Author, if").fill("Zoë <b>")
    await maria.page.get_by_label("Links, one").fill("\n".join([*LINKS, LINKS[0][:-4]]))
    await maria.press("Pin them")
    await maria.sees("Chart 8:")
    await maria.page.get_by_label("Links, one").fill("\n".join(LINKS))
    await maria.press("Pin them")
    await maria.sees("Added 7 charts.")
    await expect(maria.page.get_by_text("Pinned", exact=True)).to_have_count(7)
    await maria.page.get_by_label("Links, one").fill("\n".join(LINKS[:2]))
    await maria.press("Pin them")
    await maria.sees("Chart 2 was skipped. It is already the daily of 2040-03-07.")
    await maria.shot("console-calendar")

    tuesday = daily_of(maria, "Tue 6 Mar")
    await maria.touch(tuesday.get_by_text("Preview"))
    await maria.press("Show it")
    await expect(dialog(maria).locator(".board")).to_be_visible()
    await maria.shot("console-preview")
    await maria.press("Close")
    await maria.touch(tuesday.get_by_text("Credits"))
    await maria.page.get_by_label("Title").fill("Scree")
    await maria.press("Save")
    await maria.touch(daily_of(maria, "Mon 12 Mar").get_by_text("Unpin"))
    await answers(maria, "Unpin")
    await expect(maria.page.get_by_text("Pinned", exact=True)).to_have_count(6)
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
    rows = rows_of(maria, "Held solves")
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
    await rows_of(maria, "Rejected lately").filter(has_text="Script").get_by_text("Accept").click()
    await answers(maria, "Accept")
    await expect(maria.page.get_by_role("heading", name="Rejected lately")).to_be_hidden()
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 1
    await go_to(maria, "Log")
    await expect(
        rows_of(maria, "What operators did").filter(has_text="Rejected a solve").get_by_text("Accept")
    ).to_be_visible()
    await maria.shot("console-log")
    await go_to(maria, "Server")
    await maria.sees("Today: 3.")
    await expect(rows_of(maria, "Live rooms").filter(has_text=code)).to_be_visible()
    await maria.shot("console-server")


async def test_a_time_is_rejected_from_the_results_of_an_earlier_week(site, clock, player):
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05")
    await days.play(site, clock, "Script")
    clock.set("2040-03-12T12:00")
    maria = await player(phone=True, locale="en-GB")
    await open_console(site, maria, "Calendar")
    await maria.button("← Earlier").press("Enter")
    results = daily_of(maria, "Mon 5 Mar").get_by_text("Results")
    await expect(results).to_be_visible()
    await expect(maria.button("← Earlier")).to_be_focused()
    await maria.touch(results)
    await expect(rows_of(maria, "Results")).to_contain_text(["Script in"])
    await maria.shot("console-results")

    await maria.page.route("**/api/admin/solves/**", lambda route: route.abort(), times=1)
    await maria.press("Reject")
    await answers(maria, "Reject")
    await expect(dialog(maria).get_by_role("alert")).to_contain_text("cannot be reached")
    await maria.press("Reject")
    await answers(maria, "Reject")
    await maria.sees("Nobody has a time.")
    await expect(dialog(maria).get_by_role("alert")).to_be_hidden()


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
    await answers(maria, "Sign out")
    await maria.sees("Your session has ended.")
