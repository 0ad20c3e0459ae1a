"""Quick race, from the home page."""

import re

import pytest
from playwright.async_api import expect

from stonefall.features.quick.service import QuickRaces
from stonefall.puzzle.marks import dark_cells
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def queue_up(site, visitor):
    await visitor.page.goto(site.url)
    await visitor.press("Quick race")


def code_of(visitor):
    return re.search(r"/r/(\w+)", visitor.page.url)[1]


async def solve(site, visitor):
    await visitor.solve(dark_cells((await site.registry.state_of(code_of(visitor))).race.chart.answer))


async def race_again(visitor):
    last = code_of(visitor)
    await visitor.touch(visitor.page.get_by_role("link", name="Race again"))
    await expect(visitor.page).not_to_have_url(re.compile(last))


async def test_a_lone_first_visitor_races_computers_with_no_further_press(serve, player):
    site, ana = await serve(countdown_ms=3000), await player(phone=True)
    await queue_up(site, ana)
    await ana.sees("Nobody else is waiting")
    await ana.sees("you race computers in")
    await ana.shot("quick-alone")
    await ana.has_board()
    await ana.sees("Computer 2", within="#rivals")
    await ana.shot("quick-racing")
    await solve(site, ana)
    await ana.sees("Computer 1", within="#results")
    await expect(ana.button("Rematch")).to_be_hidden()
    await ana.shot("quick-result")
    await race_again(ana)
    await expect(ana.page).to_have_url(re.compile(r"/r/\w+\?quick"))
    await ana.has_board()


async def test_two_strangers_are_matched_through_two_processes_and_race_again(site, serve, player):
    other, ana, ben = await serve(), await player(), await player(phone=True)
    await queue_up(site, ana)
    await ana.page.get_by_label("Wait for people").check()
    await ana.sees("Your race starts when someone comes")
    await ana.page.get_by_label("Your name").fill("Ana")
    await ana.press("Save")
    await ana.sees("Your name is saved")
    await ana.shot("quick-waiting")
    await queue_up(other, ben)
    for visitor in (ana, ben):
        await visitor.has_board()
    first = code_of(ana)
    assert code_of(ben) == first
    await ben.sees("Ana", within="#rivals")
    for visitor in (ana, ben):
        await solve(site, visitor)
    await ana.sees("You won!")
    await ana.shot("quick-won")
    for visitor in (ana, ben):
        await race_again(visitor)
    for visitor in (ana, ben):
        await visitor.has_board()
    assert code_of(ana) == code_of(ben) != first


async def test_someone_whose_partner_never_comes_is_told_and_queues_again(site, player, clock):
    ana, gone = await player(), await site.post("/api/guests")
    await queue_up(site, ana)
    await ana.sees("Nobody else is waiting")
    assert (await site.post("/api/queue", gone["token"]))["code"]
    await ana.sees("The race starts by itself")
    await expect(ana.button("Start")).to_be_hidden()
    await ana.shot("quick-gathering")
    clock.shift_ms += 10_000
    await ana.sees("That race did not come about")


async def test_closing_the_tab_leaves_the_queue(site, player):
    ana, queue = await player(), site.service(QuickRaces).store.waiting
    await queue_up(site, ana)
    await ana.sees("Nobody else is waiting")
    # Counted as of now, so that a place that only lapses does not pass.
    then = site.store.clock.now()
    assert await queue.count(then) == 1
    await ana.page.close(run_before_unload=True)

    async def is_empty():
        return await queue.count(then) == 0

    await eventually(is_empty)
