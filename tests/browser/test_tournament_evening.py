"""A whole evening on a server process, with three people at browsers and 22 bots."""

import asyncio
import csv
import signal

import pytest
from playwright.async_api import expect

from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.process import server_process
from tests.support.tournament import OWN, Event
from tests.support.tournament_pages import enter, table_of

pytestmark = pytest.mark.slow

KNOCKOUT = OWN | {"knockout": True}
PROGRAMME = (OWN | {"weight": 0}, OWN, OWN, OWN | {"weight": 2, "cut": 4}, KNOCKOUT, KNOCKOUT)


async def solve(*people):
    for person in people:
        await person.has_board()
        await person.solve(SMALL.dark)
        await person.sees("Solved!")


async def bots_solve(event, guests):
    for bot in await asyncio.gather(*map(event.seat, guests)):
        await bot.stroke(SMALL.changes)
        await bot.socket.close()


async def test_an_evening_of_24_with_a_latecomer_a_reload_and_a_killed_server(redis_url, http, player):
    async with server_process(
        "--redis-url", redis_url, env={"STONEFALL_TOURNAMENT_LEAD_MS": "1500"}
    ) as server:
        site = Site(server.url, http)
        olga, ana, lee = await player(), await player(phone=True), await player()
        await olga.page.goto(site.url)
        host = await olga.guest()
        made = await site.post("/api/tournaments", host["token"], title="Club night", rounds=PROGRAMME)
        event, link = Event(site, made["code"], host), f"{site.url}/t/{made['code']}"
        await olga.page.goto(link)
        await enter(ana, link, "Ana")
        bots = await event.enter(*(f"Bot {number}" for number in range(1, 23)))
        await ana.sees("23 players")
        await ana.sees("when a host starts it")

        await olga.press("Start Warm-up")
        await solve(ana)
        await ana.sees("You are 1st in this round. 1 of 23 solved it so far.")
        await bots_solve(event, bots)

        await olga.press("Start Round 1")
        await ana.sees("You race in Round 1")
        await enter(lee, link, "Lee")
        await lee.sees("It started without you. You race in Round 2")
        await lee.shot("evening-late")
        await solve(ana)
        await bots_solve(event, bots)
        await ana.sees("You are 1st of 24 so far, with 23 points.")
        await ana.shot("evening-between")

        await olga.press("Start Round 2")
        await ana.sees("You race in Round 2")
        await ana.has_board()
        await ana.mark(SMALL.dark[0])
        await ana.page.reload()
        await ana.shows("#" + "?" * 15)
        await ana.shot("evening-solving")
        await lee.has_board()
        await lee.shot("evening-solving")
        await ana.solve(SMALL.dark[1:])
        await ana.sees("Solved!")
        await bots_solve(event, bots)
        await solve(lee)
        await lee.sees("You are 24th of 24 so far, with 1 point.")
        await lee.shot("evening-between")

        await server.stop(signal.SIGKILL)
        await olga.sees("This page may be out of date")
        await server.start()
        await expect(olga.page.get_by_text("This page may be out of date")).to_be_hidden()

        await olga.press("Start Round 3")
        for person in (ana, lee):
            await person.sees("the top 4 of the table go on")
        await solve(ana)
        await bots_solve(event, bots)
        await olga.press("End the round")
        await olga.press("End it")
        await lee.sees("You did not make the cut.")
        await ana.sees("You go through")

        await olga.press("Start Semi-finals")
        await ana.sees("Your match is against Bot 3")
        await lee.page.wait_for_url("**/watch")
        await lee.sees("Semi-finals", within="#tournament")
        await lee.shot("evening-watching")
        await solve(ana)
        await bots_solve(event, bots[:1])
        await ana.sees("You meet Bot 1")

        await olga.press("Start Final")
        await ana.sees("Your match is against Bot 1")
        await ana.has_board()
        await bots_solve(event, bots[:1])
        await ana.sees("You came 2nd of 24, with 95 points.")
        await ana.shot("evening-over")

        # Six rooms later, the evening's page is still one step back.
        await ana.page.go_back()
        await expect(ana.page).to_have_url(link)
        await expect(ana.page.locator(".podium .name")).to_have_text(["Bot 1", "Ana", "Bot 2"])
        table = await table_of(ana)
        assert [row[:3] for row in table[:2]] == [["1", "Bot 1", "91"], ["2", "Ana", "95"]]
        assert (len(table), table[-1][:3]) == (24, ["24", "Lee", "1"])
        await olga.sees("Final standings")

        async with olga.page.expect_download() as saving:
            await olga.page.get_by_role("link", name="Save as CSV").click()
        saved = (await (await saving.value).path()).read_text("utf-8-sig")
        assert [row[:3] for row in csv.reader(saved.splitlines())][1:] == [row[:3] for row in table]
        await ana.touch(ana.page.locator("tr.own a").nth(1))
        await ana.sees("Progress, less wrong marks")
