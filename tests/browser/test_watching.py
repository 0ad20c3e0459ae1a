import re

import pytest
from playwright.async_api import expect

from stonefall.puzzle.marks import WHITE
from tests.support.charts import SMALL, built_in
from tests.support.lobby import open_options
from tests.support.solvers import answer_of

pytestmark = pytest.mark.slow


def stones(player, place="#table"):
    return player.page.locator(f"{place} .stones .stone")


async def test_a_late_spectator_follows_the_true_leader_and_can_swap(site, player):
    _, ana, ben = await site.race("Ana", "Ben", public=True, visibility="live")
    await ana.stroke([(cell, 1) for cell in (1, 2, 5, 7, 8, 10)])
    await ben.stroke(SMALL.changes[:5])
    fan = await player()
    await fan.page.goto(site.url)
    await expect(fan.page.get_by_role("link", name="Watch", exact=True)).to_be_visible()
    await fan.page.mouse.wheel(0, 300)
    await fan.shot("home-rooms")
    await fan.page.get_by_role("link", name="Watch", exact=True).click()
    await expect(fan.page.locator("#followed")).to_have_text("Ben")
    for progress in ("0% solved", re.compile(r"[1-9]\d% solved")):
        await fan.sees(progress)

    await ben.act("drop")
    await expect(fan.page.locator("#table .dropped")).to_be_visible()
    await fan.sees("dropped: 5 gaps", within="#feed")
    await fan.shot("watching")
    await fan.press("Show the board of Ana")
    await expect(fan.page.locator("#followed")).to_have_text("Ana")
    await fan.press("Follow the leader")
    await expect(fan.page.locator("#followed")).to_have_text("Ben")


async def test_a_delayed_spectator_sees_the_whole_race_late_and_to_its_end(site, clock, player):
    code, ana, ben = await site.race("Ana", "Ben", visibility="delayed", delay_s=600, time_limit_s=3600)
    await ana.stroke([[0, 1]])
    fan = await player(phone=True)
    await fan.page.goto(f"{site.url}/r/{code}/watch")
    await fan.sees(re.compile("^0%"))
    await expect(fan.page.get_by_role("timer")).to_have_text("0:00")
    await fan.sees("begins in 9:")
    await fan.shot("delay-wait")
    clock.shift_ms += 300_000
    await ana.stroke(SMALL.changes)
    await ben.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    assert (await site.call("GET", f"/api/rooms/{code}/1/replay"))[0] == 409
    clock.shift_ms += 301_000
    await expect(stones(fan)).to_have_count(1)
    await fan.sees(re.compile(r"^[1-9]\d?%"))
    await expect(fan.page.locator("#outcome, #feed li").locator("visible=true")).to_have_count(0)
    await fan.shot("watching")
    clock.shift_ms += 300_000
    await fan.sees("Results", within="#outcome")
    await expect(fan.page.locator("#followed")).to_have_text("Ana")
    await expect(stones(fan)).to_have_count(4)


async def test_the_large_board_moves_on_from_a_finisher_though_nobody_marks(site, player):
    code, ana, _ = await site.race("Ana", "Ben", visibility="live")
    fan = await player()
    await fan.page.goto(f"{site.url}/r/{code}/watch")
    await fan.sees("0% solved")
    await ana.stroke(SMALL.changes)
    await fan.sees("finished", within="#feed")
    await expect(fan.page.locator("#followed")).to_have_text("Ben")


@pytest.mark.parametrize("racers", [8, 64])
async def test_all_boards_fit_one_screen_and_the_overlay_has_no_background(site, player, racers):
    code, *bots = await site.race(*(f"Racer {number}" for number in range(racers)), visibility="live")
    for number, bot in enumerate(bots):
        await bot.stroke(SMALL.changes[: 1 + number * 7 % 16])
    fan = await player()
    await fan.page.goto(f"{site.url}/r/{code}/stream")
    await expect(fan.page.locator("#rivals .board")).to_have_count(racers)
    await expect(fan.page.locator("#rivals")).to_be_in_viewport(ratio=1)
    await fan.shot(f"stream-{racers}")
    await expect(fan.page.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    await expect(fan.button("Watch and chat")).to_be_hidden()
    await bots[0].act("end")
    await fan.sees("Results", within="#outcome")
    await expect(fan.page.locator("#room .column").last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("phone", [False, True])
async def test_scrubbing_and_playing_a_replay(site, clock, player, phone):
    code, ana, ben = await site.race("Ana", "Ben", visibility="live")
    for bot, changes in [(ana, [(0, 1)]), (ben, [(0, 1), (15, 1)]), (ana, [(3, 1), (6, 1)])]:
        clock.shift_ms += 10_000
        await bot.stroke(changes)
        await bot.answer(bot.act("drop"), "dropped")
    clock.shift_ms += 10_000
    await ana.stroke(SMALL.changes)
    await ben.act("give_up")
    await ben.until(lambda: ben.phase == "finished")

    fan = await player(phone=phone)
    await fan.page.goto(f"{site.url}/r/{code}/1")
    await expect(fan.page.locator(".plot .drops")).to_have_count(2)
    for ms, count in [(0, 0), (25_000, 3), (15_000, 1), (35_000, 5)]:
        await fan.page.get_by_label("Time", exact=True).fill(str(ms))
        await expect(stones(fan, "#rivals")).to_have_count(count)
    await fan.shot("replay")
    await fan.page.get_by_label("Speed").select_option("16")
    await fan.press("Play")
    await fan.sees("✓ 0:4", within="#rivals")
    await expect(fan.button("Play")).to_be_visible()
    assert await fan.fits_the_width()


async def test_a_rated_series(site, player):
    ana = await player()
    await ana.join("Ana", f"{site.url}/r/{await site.new_room(chart=None, rated=True)}")
    await ana.sees("Rated", within="#billing")
    code = ana.page.url[-6:]
    ben = await site.join(code, "Ben")
    await open_options(ana)
    await ana.page.get_by_label("Rounds").select_option("3")
    await ana.sees("A series of 3 rounds")
    for played in (1, 2, 3):
        await ana.press("Start")
        await ana.has_board()
        await ben.seated()
        async with site.registry.open(code) as room:
            await ben.stroke(list(enumerate(room.state.race.chart.answer)))
        await ana.press("Menu")
        await ana.press("Give up")
        await ana.press("Yes, give up")
        await ana.sees(f"{2 * played} points")
        await ana.shot("series")
        if played < 3:
            await ana.press("Next round")
    await ana.sees("wins the series")


async def test_the_feed_tells_of_a_lead_and_a_failed_board_and_keeps_both_over_a_reload(site, player):
    key, chart = built_in("kurotto")
    code, _, ben = await site.race("Ana", "Ben", chart={"source": "collection", "id": key})
    fan = await player(phone=True)
    await fan.page.goto(f"{site.url}/r/{code}/watch")
    await expect(fan.page.locator("#feed")).to_be_visible()
    await ben.stroke([(slot, mark if slot % 7 else WHITE) for slot, mark in answer_of(chart)])
    lines = fan.page.locator("#feed li")
    told = [re.compile("Ben takes the lead"), re.compile("Ben filled the board")]
    await expect(lines).to_have_text(told)
    await fan.page.reload()
    await expect(lines).to_have_text(told)
    await fan.shot("feed-after-reload")
