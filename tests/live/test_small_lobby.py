"""A small lobby is updated at the next turn. Nothing larger is, and nothing more often."""

import asyncio
import time

import pytest

from stonefall.live.writing.commit_loop import TURN_S, CommitLoop
from tests.support.charts import SMALL
from tests.support.waiting import eventually


@pytest.fixture
def waits(monkeypatch):
    """In ms, of each update that is booked."""
    booked, update_after = [], CommitLoop.update_after

    def noted(loop, wait_ms, updater):
        booked.append(wait_ms)
        return update_after(loop, wait_ms, updater)

    monkeypatch.setattr(CommitLoop, "update_after", noted)
    return booked


async def is_prompt(bot, waits):
    # The first line takes along any update that was booked earlier.
    for _ in range(2):
        waits.clear()
        lines = len(bot.chat)
        await bot.send("chat", text="Hello")
        await bot.until(lambda lines=lines: len(bot.chat) > lines)
    return not any(waits)


async def test_a_lobby_is_prompt_up_to_eight_screens(site, waits):
    code = await site.new_room()
    ana = await site.join(code, "Ana")
    for _ in range(7):
        await site.visit(code)
    assert await is_prompt(ana, waits)
    await site.visit(code)
    assert not await is_prompt(ana, waits)


async def test_a_race_is_not(site, waits):
    _, ana = await site.race("Ana")
    assert not await is_prompt(ana, waits)


async def test_nor_is_a_long_list_of_people_who_are_not_on_these_screens(site, waits):
    code = await site.new_room()
    ana = await site.join(code, "Ana")
    for number in range(8):
        await (await site.join(code, f"Gone {number}")).socket.close()
    assert not await is_prompt(ana, waits)


async def test_nor_is_a_delayed_race_that_is_still_on_show_after_a_rematch(site, waits):
    code, ana = await site.race("Ana", visibility="delayed", delay_s=60)
    fan = await site.visit(code)
    await ana.stroke(SMALL.changes)
    await ana.act("rematch")
    await ana.until(lambda: ana.phase == "lobby")
    waits.clear()
    await eventually(lambda: len(waits) > 3)
    assert fan.phase == "racing"
    assert any(waits[-3:])


async def test_a_flood_of_presses_gives_one_update_a_turn_and_is_then_refused(serve):
    site = await serve(max_room_changes_per_hour=30)
    code = await site.new_room()
    ben, ana = await site.join(code, "Ben"), await site.join(code, "Ana")
    before, began = len(ben.heard("update")), time.monotonic()
    for press in range(34):
        await ana.send("ready", ready=press % 2 == 0)
        await asyncio.sleep(0.001)
    assert (await ana.until(lambda: ana.heard("error")))[0]["code"] == "too-fast"
    await ana.send("chat", text="Done")
    await ben.until(lambda: ben.chat)
    assert len(ben.heard("update")) - before <= (time.monotonic() - began) / TURN_S + 2
