"""Pausing practice, on the page."""

import re

import pytest
from playwright.async_api import expect

from stonefall.puzzle.marks import DARK
from tests.support.days import finish, ghost_of_daily, pin, play
from tests.support.solo import alone

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("phone", [False, True])
async def test_practice_is_paused_in_every_tab_and_through_a_reload(site, player, phone):
    ana, _ = await alone(site, player, phone=phone)
    await expect(ana.button("Pause")).to_be_hidden()
    await ana.tab.act("hint")
    await expect(ana.button("Pause")).to_be_visible()
    await ana.shot(f"can-pause-{phone}")
    await ana.press("Pause")
    await expect(ana.button("Resume")).to_be_focused()
    await expect(ana.cells).to_have_count(0)
    await expect(ana.page.get_by_text("Your marks are kept.", exact=True)).to_be_visible()
    await ana.shots_in_both_themes(f"paused-{phone}")

    await ana.tab.stroke([(0, DARK)])
    await ana.keys("z", "f")
    await ana.page.reload()
    await expect(ana.button("Resume")).to_be_visible()
    await expect(ana.cells).to_have_count(0)
    tab = type(ana)(await ana.page.context.new_page())
    await tab.page.goto(ana.page.url)
    await tab.press("Resume")
    await ana.has_board()
    assert "".join(await ana.marks()).replace("?", "").strip() == "#"

    await ana.keys("u")
    for each in (ana, tab):
        await expect(each.button("Resume")).to_be_visible()
    await ana.keys("u")
    await tab.has_board()


async def test_a_pause_in_the_middle_of_a_drag_keeps_what_it_had_marked_and_no_more(site, player):
    ana, _ = await alone(site, player)
    await ana.tab.act("hint")
    await expect(ana.button("Pause")).to_be_visible()
    await ana.page.mouse.move(*await ana.centre(0))
    await ana.page.mouse.down()
    await ana.keys("u")
    await expect(ana.button("Resume")).to_be_visible()
    await ana.page.mouse.up()
    await ana.press("Resume")
    await ana.shows("#??? ???? ???? ????")


async def test_the_clock_and_a_ghost_wait_out_a_pause(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ghost = await ghost_of_daily(site, await play(site, clock, "Ben", 300))
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/me")
    choice = {"chart": {"source": "ghost", "id": ghost["id"]}}
    code = (await (await ana.page.request.post(f"{site.url}/api/solo", data=choice)).json())["code"]
    tab = await site.visit(code, like=await ana.guest())
    await tab.seated()
    await tab.answer(tab.act("hint"), "hint")
    clock.shift_ms += 60_000
    await tab.act("pause")
    await tab.until(lambda: tab.room.get("paused_at"))
    clock.shift_ms += 3_600_000
    await ana.page.goto(f"{site.url}/r/{code}")
    timer, ben = ana.page.get_by_role("timer"), ana.page.locator("#racers")
    await expect(timer).to_have_text(re.compile(r"^1:[0-2]\d$"))
    await expect(ben).to_contain_text("Ben")
    await ana.shot("paused-ghost")
    await ana.press("Resume")
    await ana.has_board()
    await expect(timer).to_have_text(re.compile(r"^1:[0-5]\d$"))
    await expect(ben).not_to_contain_text("5:0")
    assert await ana.fits_the_width()
    await ana.shot("resumed-ghost")
    await finish(site, tab)
    await ana.sees(re.compile(r"Solved in 1:\d\d\.\d+, as practice"))
    await expect(ana.page.get_by_role("table", name="Times")).to_contain_text("5:0")
