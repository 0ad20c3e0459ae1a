"""The last stretch, reactions, finishing a board, the change of rating and sharing a race, on the page."""

import re

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.holds import RATED, paste
from tests.support.lobby import open_options
from tests.support.player import race_against_bot

pytestmark = pytest.mark.slow

NOTICE = "Last stretch: 2 minutes or more"


async def test_a_race_made_on_the_page_tells_of_a_last_stretch_unless_it_is_off_or_rated(site, player):
    ana = await player(phone=True)
    await ana.page.goto(site.url)
    await ana.press("Create a race")
    await ana.join("Ana")
    notice = ana.page.get_by_text(NOTICE)
    await expect(notice).to_be_visible()
    await open_options(ana)
    await ana.shot("stretch-lobby")
    for label, is_on in (("Last stretch", False), ("Rated", True)):
        await ana.page.get_by_label(label, exact=True).set_checked(is_on)
        await expect(notice).to_have_count(0)
        await ana.page.get_by_label(label, exact=True).set_checked(not is_on)
        await expect(notice).to_be_visible()


@pytest.mark.parametrize("phone", [True, False])
async def test_a_finisher_reacts_while_waiting_and_then_shares_the_result(site, player, clock, phone):
    ana = await player(phone=phone)
    code, bot = await race_against_bot(site, ana, last_stretch=True)
    await ana.solve(SMALL.dark)
    await ana.sees("The others are in the last stretch")
    await ana.sees("Solved! You are 1st.")
    await ana.shots_in_both_themes("waiting")
    await ana.press("Good luck!")
    await bot.until(lambda: any(racer.get("reaction") for racer in bot.racers.values()))
    await ana.sees("4 reactions left")
    await expect(ana.button("Phew!")).to_be_disabled()
    await ana.shot("reacted")

    await bot.stroke(SMALL.changes[:9])
    clock.shift_ms += 120_000
    await ana.sees("You won!")
    await expect(ana.button("Finish your board").or_(ana.button("Phew!"))).to_have_count(0)
    await ana.shot("won-stretch")
    await ana.press("Share")
    text = ana.page.get_by_role("dialog", name="Share your result").get_by_text("#1 of 2")
    await expect(text).to_have_text(re.compile(rf"^Stonefall race, .* #1 of 2 {site.url}$"))
    await expect(text).not_to_contain_text(re.compile(f"{code}|Bot"))
    await ana.shot("race-shared")


async def test_whoever_runs_out_of_time_sees_how_far_they_got_and_finishes_the_board(site, player, clock):
    ana = await player(phone=True)
    code, bot = await race_against_bot(site, ana, last_stretch=True)
    await ana.mark(*SMALL.dark[:4])
    await bot.until(lambda: any(racer["decided"] == 4 for racer in bot.racers.values()))
    marks = await ana.marks()
    await bot.stroke(SMALL.changes)
    clock.shift_ms += 120_000
    await expect(ana.page.get_by_role("row", name="Ana")).to_contain_text(re.compile(r"Out of time at \d+%"))
    await ana.sees("The race ended with its last stretch")
    await ana.shots_in_both_themes("out-of-time")
    await ana.press("Finish your board")
    await ana.sees("Take your time.")
    await ana.has_whole_race()
    assert await ana.marks() == marks
    await ana.shot("finishing")
    await ana.solve(SMALL.dark[4:])
    await ana.sees("The race's result stays as it was.")
    await ana.shot("finished-later")
    await ana.touch(ana.page.get_by_role("link", name="Back to the room"))
    await expect(ana.page).to_have_url(f"{site.url}/r/{code}")
    await expect(ana.button("Rematch")).to_be_visible()
    await expect(ana.button("Finish your board")).to_have_count(0)


async def test_a_rivals_rematch_is_told_on_a_phones_first_screen_and_no_buttons_touch(site, player):
    ana = await player(phone=True, viewport={"width": 360, "height": 664})
    code = await site.new_room()
    await ana.join("Ana", f"{site.url}/r/{code}")
    bot = await site.join(code, "Bot")
    await ana.press("Start")
    await ana.has_whole_race()
    await ana.solve(SMALL.dark)
    await bot.seated()
    await bot.stroke(SMALL.changes)
    await expect(ana.button("Share")).to_be_visible()
    above, below = [await ana.button(name).bounding_box() for name in ("Highlight", "Share")]
    assert below["y"] > above["y"] + above["height"] + 4
    await bot.act("rematch")
    await expect(ana.page.get_by_text("others are waiting")).to_be_in_viewport(ratio=1)
    await ana.shot("rematch-asked")


async def test_a_rated_result_shows_the_change_of_rating(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana, **RATED)
    await paste(site, bot)
    guest = await site.visit(bot.room["code"], await ana.guest())
    await guest.act("give_up")
    await expect(ana.page.get_by_text("Your rating is now")).to_have_text(re.compile(r"now 14\d\d −\d+$"))
    await ana.shots_in_both_themes("rating")


async def test_a_host_of_four_has_start_on_a_small_phone_and_a_series_offers_its_next_round(site, player):
    ana, code = (
        await player(phone=True, viewport={"width": 360, "height": 640}),
        await site.new_room(rounds=2),
    )
    await ana.join("Ana", f"{site.url}/r/{code}")
    host = await site.visit(code, await ana.guest())
    await host.send("configure", last_stretch=True)
    for name in ("Ben", "Cy", "Dee"):
        await site.join(code, name)
    for words in ("4 racers", NOTICE):
        await ana.sees(words)
    await ana.page.evaluate("scrollTo(0, 0)")
    await ana.shot("four")
    await expect(ana.button("Start")).to_be_in_viewport(ratio=0.99)
    for number, label in ((1, "Next round"), (2, "Rematch")):
        await ana.press("Start")
        await host.until(lambda number=number: (host.room["round"], host.phase) == (number, "racing"))
        await host.act("end")
        await ana.press(label)
