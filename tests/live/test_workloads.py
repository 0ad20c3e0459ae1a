"""The reasoning left is worked out only for a race that someone watches."""

import asyncio

import pytest

from stonefall.live.viewing import workloads
from stonefall.puzzle.workload import share_left, wrong_slots
from stonefall.race.refusal import Refusal
from stonefall.setter.par import workload_of
from tests.support.bot import start
from tests.support.charts import SMALL


@pytest.fixture
def asked(site, monkeypatch):
    """The charts whose workload was sent for."""
    charts = []

    async def find(chart):
        charts.append(chart)
        return workload_of(chart)

    monkeypatch.setattr(workloads, "_PAUSES_S", (0, 0))
    site.registry.context.hooks.find_workload = find
    return charts


@pytest.mark.slow
async def test_an_unwatched_race_judges_no_board_and_a_watched_one_asks_once(site, asked):
    code, ana, ben = await site.race("Ana", "Ben", visibility="live")
    judged = wrong_slots.cache_info(), share_left.cache_info()
    await ana.stroke(SMALL.changes[:3])
    await ben.until(lambda: ben.racers[ana.id]["decided"])
    assert (asked, (wrong_slots.cache_info(), share_left.cache_info())) == ([], judged)

    fans = [await site.visit(code) for _ in range(2)]
    await ana.stroke(SMALL.changes)
    for fan in fans:
        await fan.until(lambda fan=fan: [fan.boards[bot.id].get("left") for bot in (ana, ben)] == [0, 1])
    assert len(asked) == 1


@pytest.mark.slow
async def test_each_round_is_measured_by_its_own_chart(site, asked):
    code, ana = await site.race("Ana", visibility="live")
    fan = await site.visit(code)
    await fan.until(lambda: "left" in fan.boards[ana.id])
    await ana.act("give_up")
    await ana.act("rematch")
    await fan.until(lambda: fan.phase == "lobby")
    await start(ana)
    await fan.until(lambda: "left" in fan.boards.get(ana.id, {}))
    async with site.registry.open(code) as room:
        assert asked[1:] == [room.state.race.chart] != asked[:1]


async def test_wrong_marks_do_not_wait_for_busy_workers_which_are_asked_again(site, asked):
    hooks, is_free = site.registry.context.hooks, asyncio.Event()
    find = hooks.find_workload

    async def refuse_once(_):
        await is_free.wait()
        hooks.find_workload = find
        raise Refusal("unavailable", "Busy.")

    hooks.find_workload = refuse_once
    code, ana = await site.race("Ana", visibility="live")
    fan = await site.visit(code)
    await ana.stroke([(1, 1)])
    await fan.until(lambda: fan.boards[ana.id]["wrong"] == [1])
    assert "left" not in fan.boards[ana.id]
    is_free.set()
    await fan.until(lambda: fan.boards[ana.id].get("left") == 1)
