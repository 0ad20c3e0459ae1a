"""A finished race's highlight, its heat map, and the length of its replay."""

import re

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.player import race_against_bot
from tests.support.scripts import class_race
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def highlight_of(visitor):
    return visitor.page.get_by_role("region", name="Highlight")


async def test_it_leads_the_replay_and_can_be_skipped_and_played_again(site, clock, player):
    code, ana, *_ = await class_race(site, clock, ["Ana", "Ben", "Cy"])
    verdict = f"{ana.room['results'][0]['name']} wins"
    fan, still = await player(phone=True), await player(reduced_motion="reduce")
    await still.page.goto(f"{site.url}/r/{code}/1")
    await expect(still.button("Watch the highlight")).to_be_visible()
    await expect(highlight_of(still).get_by_role("img")).to_have_accessible_name(re.compile(verdict))

    await fan.page.goto(f"{site.url}/r/{code}/1")
    await expect(highlight_of(fan)).to_contain_text(re.compile("leads|takes the lead"))
    await fan.press("Skip")
    await expect(highlight_of(fan)).to_contain_text(verdict)
    await expect(highlight_of(fan).locator(".board.dropped")).to_have_count(1)
    await expect(fan.button("Watch the highlight")).to_be_focused()
    assert await fan.fits_the_width()
    await fan.press("Watch the highlight")
    await expect(highlight_of(fan).locator(".board.dropped")).to_have_count(0)
    await expect(highlight_of(fan)).not_to_contain_text(verdict)


async def test_a_room_offers_it_only_once_nobody_is_solving(site, player):
    ana = await player(phone=True)
    _, bot = await race_against_bot(site, ana)
    await ana.solve(SMALL.dark)
    await expect(ana.page.locator("#outcome")).to_be_visible()
    await expect(ana.button("Highlight")).to_have_count(0)
    await bot.act("give_up")
    await ana.press("Highlight")
    await expect(highlight_of(ana)).to_contain_text("Ana wins")
    await ana.shot("highlight-room")
    await ana.press("Close")
    await expect(ana.page.get_by_role("link", name="Heat map")).to_have_count(0)
    await ana.shot("highlight-room-closed")


async def test_one_that_arrives_after_the_next_round_has_begun_stays_shut(site, player):
    ana, held = await player(), []
    _, bot = await race_against_bot(site, ana)
    await ana.solve(SMALL.dark)
    await bot.act("give_up")
    await ana.page.route(re.compile(r"/static/highlight[^/]*\.js"), lambda route: held.append(route))
    await ana.press("Highlight")
    await eventually(lambda: held)
    host = await site.visit(bot.room["code"], await ana.guest())
    for racer in (bot, host):
        await racer.act("rematch")
    await bot.until(lambda: bot.room["round"] == 2)
    if bot.phase == "lobby":
        await bot.send("start")
    await ana.sees("16 of 16 cells to decide")
    for route in held:
        await route.continue_()
    arrival = "url => import(url).then(() => new Promise(requestAnimationFrame))"
    await ana.page.evaluate(arrival, held[0].request.url)
    await expect(ana.page.get_by_role("dialog")).to_have_count(0)


async def test_a_hosts_results_lead_to_the_heat_map_whose_places_show_their_steps(site, clock, player):
    code, ana, *_ = await class_race(site, clock, ["Ana", "Ben", "Cy", "Dee"])
    place = (await site.get(f"/api/rooms/{code}/1/heat"))["heat"]["hottest"][0]
    host = await player()
    await host.page.context.set_extra_http_headers({"Authorization": f"Bearer {ana.token}"})
    await host.page.goto(f"{site.url}/r/{code}")
    await host.page.goto(
        site.url + await host.page.get_by_role("link", name="Heat map").get_attribute("href")
    )
    await expect(host.page.get_by_role("img", name="Heat map of the stalls")).to_be_in_viewport(ratio=1)
    first = host.page.get_by_role("list", name="Hottest places").get_by_role("button").first
    await expect(first).to_contain_text(f"{place['stalled']} of 4 racers stalled")
    await host.touch(first)
    await host.sees((place["step"]["chain"] or [place["step"]])[0]["reason"], within="#heat")


async def test_the_scrubber_fits_the_peoples_race_until_the_computers_rest_is_asked_for(site, player):
    code, ana = await site.race("Ana", bots=[1])
    await ana.stroke(SMALL.changes)
    await ana.until(lambda: ana.phase == "finished")
    own, computers = (result["time_ms"] for result in ana.room["results"])
    fan = await player()
    await fan.page.goto(f"{site.url}/r/{code}/1")
    scrubber = fan.page.get_by_label("Time", exact=True)
    await expect(scrubber).to_have_attribute("max", str(own))
    widths = await fan.page.locator(".plot g").evaluate_all("all => all.map(line => line.getBBox().width)")
    assert [round(width) for width in widths] == [100, 100]
    await fan.page.get_by_label("Include the rest of the computers' race").check()
    await expect(scrubber).to_have_value(str(computers))
