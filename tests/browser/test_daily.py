import re

import pytest
from playwright.async_api import expect

from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.race.state.origin import Origin
from tests.support.charts import SMALL
from tests.support.days import begin, finish, pin, play

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


async def copied(player):
    await player.sees(re.compile("[Cc]opied"), within="#toasts")
    return await player.page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("phone", [False, True])
async def test_a_daily_from_start_to_the_leaderboard_and_the_share_line(site, clock, player, phone):
    clock.set("2040-03-07T09:00")
    await pin(site, "2040-03-05", "2040-03-06", "2040-03-07")
    for name, seconds in [("Ben", 95), ("石落とし", 130), ("Dee", 140)]:
        await play(site, clock, name, seconds)
    ana = await player(phone=phone, **CLIPBOARD)
    await ana.page.goto(site.url)
    await ana.touch(ana.page.get_by_role("link", name="Play today's chart"))
    await ana.page.get_by_label("Name", exact=True).fill("Ana")
    await expect(ana.page.locator("main .board")).to_have_count(0)
    await expect(ana.page.get_by_text("Streak")).to_have_count(0)
    await ana.shot("daily-before")
    await ana.press("Start")
    await ana.mark(SMALL.dark[0])
    clock.shift_ms += 100_000
    await ana.page.goto(f"{site.url}/daily")
    await ana.press("Resume")
    await expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"1:[45]\d"))
    await ana.sees("The daily of Mar 7, 2040")
    await expect(ana.page.locator("main .card", has_text="The daily of")).to_have_count(0)
    await ana.shot("daily-running")
    await ana.solve(SMALL.dark[1:])
    await ana.sees("#2 of 4")
    await ana.shots_in_both_themes("daily-solved")
    await ana.touch(ana.page.get_by_role("link", name="See the leaderboard"))

    await ana.sees("number 2 of 4, faster than 66% of the others")
    await ana.sees("Streak: 1 day")
    await ana.shots_in_both_themes("daily")
    await ana.press("Share")
    await ana.press("Copy text")
    await ana.sees("The text is copied.")
    assert re.fullmatch(
        rf"Stonefall daily, Mar 7, 2040 \(Sto-stone 4×4\) 🪨 1:\d\d · #2 of 4 {site.url}/daily",
        await ana.page.evaluate("navigator.clipboard.readText()"),
    )
    await ana.press("Close")
    await play(site, clock, "Late", 1)
    await ana.sees("number 3 of 5")
    assert await ana.fits_the_width()


@pytest.mark.parametrize(
    ("zone", "now", "date", "next_chart"),
    [
        ("Asia/Kolkata", "2040-03-05T20:00", "Monday,? 5 March", "Tuesday,? 0?5:30"),
        ("America/New_York", "2040-03-10T12:00", "Saturday,? 10 March", "Saturday,? 19:00"),
        ("America/New_York", "2040-03-11T12:00", "Sunday,? 11 March", "Sunday,? 20:00"),
    ],
)
async def test_the_day_is_utc_and_the_next_one_is_shown_in_local_time(
    site, clock, player, zone, now, date, next_chart
):
    clock.set(now)
    ana = await player(timezone_id=zone, locale="en-GB")
    await ana.page.goto(f"{site.url}/daily")
    await ana.sees(re.compile(date))
    await ana.sees(re.compile(next_chart))


async def test_the_daily_gives_the_one_reason_why_an_attempt_is_practice(site, clock, player):
    clock.set("2040-03-06T12:00")
    await pin(site, "2040-03-05", "2040-03-06")
    ana = await player(phone=True)
    await ana.hears_of_no_changes()
    await ana.page.goto(f"{site.url}/daily?date=2040-03-05")
    await ana.sees("This is practice, and not timed. The chart's day is over.")

    await ana.page.goto(f"{site.url}/daily")
    await ana.sees("You have one timed attempt.")
    attempt = await begin(site, await ana.guest(), "Ana")
    await ana.looks_again()
    await ana.sees("its clock is running")
    await attempt.answer(attempt.act("hint"), "hint")
    await ana.press("Resume")
    await ana.sees("is practice. You took a hint.", within="main")
    await attempt.act("give_up")
    await attempt.until(lambda: attempt.phase == "finished")
    await ana.looks_again()
    await ana.sees("You had met this chart before.", within="main")
    await ana.shot("daily-practice")
    await ana.press("Practise")
    await ana.has_board()


async def test_start_begins_no_practice_on_a_page_that_still_promises_a_timed_attempt(site, clock, player):
    clock.set("2040-03-05T23:59")
    await pin(site, "2040-03-05", "2040-03-06")
    ana = await player()
    await ana.hears_of_no_changes()
    await ana.page.goto(f"{site.url}/daily")
    await ana.page.get_by_label("Name", exact=True).fill("Ana")
    clock.set("2040-03-06T00:01")
    await ana.press("Start")
    await ana.sees("A new day has begun")
    assert (await site.get("/api/daily?date=2040-03-05", (await ana.guest())["token"]))["attempt"] is None


async def test_the_page_leads_back_to_a_daily_that_was_left_open_over_midnight(site, clock, player):
    clock.set("2040-03-05T23:58")
    await pin(site, "2040-03-05", "2040-03-06")
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/daily")
    attempt = await begin(site, await ana.guest(), "Ana")
    clock.set("2040-03-06T00:02")
    await ana.looks_again()
    await ana.sees("You have not finished the chart of Monday, March 5.")
    await expect(ana.page.get_by_role("link", name="March 5, 2040")).to_have_accessible_name(
        "March 5, 2040: begun, and its clock is running"
    )
    await ana.shots_in_both_themes("daily-unfinished")
    await ana.touch(ana.page.get_by_role("link", name="Go back to it"))
    await ana.sees("It still counts for this day.")
    await ana.press("Resume")
    await expect(ana.page).to_have_url(re.compile(attempt.room["code"]))


async def test_the_phones_leaderboard_shows_your_row_below_twenty_faster_ones(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    table = site.service(Ranking).times(Origin("daily", "2040-03-05"))
    for number in range(21):
        await table.put(f"p{number}", Score(1000 + number, "AAAAAA"))
    ana = await player(phone=True)
    await ana.page.goto(site.url)
    await play(site, clock, "Ana", 60, await ana.guest())
    await ana.page.goto(f"{site.url}/daily")
    await ana.sees("number 22 of 22")
    leaders = ana.page.get_by_role("table", name="Leaderboard")
    await leaders.evaluate("table => table.scrollIntoView({block: 'center'})")
    await expect(leaders.get_by_text("Ana")).to_be_in_viewport(ratio=1)
    await ana.shot("leaderboard")
    await ana.press("Show 10 more")
    await expect(leaders.get_by_role("row")).to_have_count(21)


async def test_beating_a_ghost(site, clock, player):
    await pin(site, (await site.get("/api/daily"))["date"])
    ben = await begin(site, await site.post("/api/guests"), "Ben")
    await ben.stroke([[0, 1], [4, 1]])
    clock.shift_ms += 2000
    await ben.answer(ben.act("drop"), "dropped")
    clock.shift_ms += 300_000
    await finish(site, ben)
    ghost = await site.post(f"/api/rooms/{ben.room['code']}/1/ghost", ben.token)

    ana = await player(phone=True)
    await ana.page.goto(ghost["url"])
    await ana.sees("counts as your attempt")
    await ana.shot("ghost")
    await ana.press("Start")
    await ana.gives_name("Ana")
    for seen in ("6 gaps", "24%"):
        await ana.sees(seen, within="#racers")
    await expect(ana.page.locator("#racers .board")).to_have_count(0)
    await ana.shot("haunted")
    await ana.solve(SMALL.dark)
    await ana.sees("You beat Ben by 4:")


async def test_a_group_by_invitation(site, clock, player):
    ana, ben = await player(**CLIPBOARD), await player(phone=True)
    await ana.opens_foot_of_home(site.url)
    await ana.page.get_by_label("New group").fill("<b>Office</b>")
    await ana.press("Create")
    await ana.gives_name("Ana")
    await ana.press("Copy invitation")
    await ben.join("Ben", await copied(ana))
    await ben.sees("<b>Office</b>")
    await expect(ben.page.get_by_role("table", name="This season").get_by_role("row")).to_contain_text(
        ["Ana", "Ben"]
    )
    await ben.shot("group")


async def test_a_recovery_link_brings_the_player_to_another_device_which_can_delete_them(site, player):
    ana, phone = await player(), await player(phone=True)
    await ana.join("Ana", f"{site.url}/r/{await site.new_room()}")
    await ana.press("Start")
    await ana.solve(SMALL.dark)
    await ana.sees("Solved!")
    await ana.page.goto(f"{site.url}/me")
    await ana.press("Show recovery link")
    await expect(ana.page.get_by_label("Recovery link")).to_be_visible()
    await phone.page.goto(await ana.page.get_by_label("Recovery link").input_value())
    await phone.press("Recover")
    await phone.sees("Race, 1st of 1")
    await expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Ana")
    for device in (ana, phone):
        await device.shot("profile")
    await phone.press("Delete everything")
    await phone.press("Delete")
    await phone.sees("Deleted.")
    await ana.page.reload()
    await ana.sees("will show here once you have played")
