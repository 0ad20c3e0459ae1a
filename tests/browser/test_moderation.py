"""Reporting, muting and banning, at a browser."""

import asyncio
import sys

import pytest
from playwright.async_api import expect

from tests.support import days
from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.console import go_to, open_console
from tests.support.process import server_process
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def test_muting_reporting_and_deleting_a_line(site, player):
    code = await site.new_room()
    ana = await (await player(phone=True)).join("Ana", f"{site.url}/r/{code}")
    troll, log = await site.join(code, "<b>Troll"), ana.page.get_by_role("log", name="Chat lines")
    await troll.send("chat", text="Buy gold")
    await ana.touch(log.get_by_role("button"))
    await ana.press("Mute for me")
    await ana.page.reload()
    await expect(ana.button("1 muted line: unmute")).to_be_visible()
    await expect(log).to_be_empty()
    await ana.press("1 muted line: unmute")

    await log.get_by_role("button").press("Enter")
    await ana.press("Report…")
    await ana.page.get_by_label("Why").select_option("spam")
    await ana.touch(ana.page.get_by_role("dialog").get_by_role("button", name="Send"))
    await ana.sees("Reported.")
    await ana.touch(log.get_by_role("button"))
    await ana.press("Delete this line for everyone")
    await ana.sees("(removed)")
    await ana.press("Turn chat off")
    await expect(ana.page.get_by_label("Message")).to_be_hidden()

    await open_console(site, ana)
    await ana.sees("Buy gold", "#reports")
    await ana.press("Mute, ban…")
    await ana.press("Mute")
    await ana.sees("Muted until", "#reports")
    await ana.press("Dismiss")
    await ana.sees("Nothing has been reported.")


async def test_reporting_a_result_from_the_leaderboard(site, clock, player):
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05")
    await days.play(site, clock, "Script", 1)
    ana = await player()
    await ana.page.goto(f"{site.url}/daily")
    await ana.touch(ana.button("Script").first)
    await ana.press("Report…")
    await ana.page.get_by_label("What to report").select_option("This result")
    await ana.press("Send")
    await ana.sees("Reported.")
    await open_console(site, ana)
    await ana.sees("Reported as cheating")
    await ana.press("Reject the solve")
    await ana.sees("It leaves every table")
    await ana.touch(ana.page.locator("#confirm .primary"))
    await ana.sees("Nothing has been reported.")
    assert (await site.get("/api/daily/leaderboard"))["top"] == []


async def test_a_ban_survives_a_rename_and_a_restart(player, http, tmp_path):
    async def operate(*arguments):
        command = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "stonefall",
            *arguments,
            "--data-dir",
            tmp_path,
            stdout=asyncio.subprocess.PIPE,
        )
        return (await command.communicate())[0].decode().strip()

    async def leaders():
        return [row["name"] for row in (await site.get("/api/daily/leaderboard"))["top"]]

    async with server_process("--data-dir", tmp_path) as server:
        site, maria, troll = Site(server.url, http), await player(), await player(phone=True)
        await operate("daily", "pin", (await site.get("/api/daily"))["date"], SMALL.link)
        room = f"{site.url}/r/{await site.new_room()}"
        await troll.join("Troll", room)
        await (await days.begin(site, await troll.guest())).stroke(SMALL.changes)
        assert await eventually(leaders) == ["Troll"]

        await maria.page.goto(await operate("admin", "link", "--public-url", site.url))
        await maria.press("Open the console here")
        await go_to(maria, "People")
        await maria.page.get_by_label("An id, or part").fill("troll")
        await maria.press("Find")
        await maria.press("Mute, ban…")
        await maria.page.get_by_label("A reason").fill("Advertising.")
        await maria.press("Ban")
        await troll.sees("An operator has banned you from this site until")
        await troll.shot("banned")

        await site.post("/api/me", (await troll.guest())["token"], name="Angel")
        await server.stop()
        await server.start()
        await troll.page.goto(f"{site.url}/quick")
        await troll.sees("The reason: Advertising.")
        assert await leaders() == ["Anonymous"]

        await maria.page.reload()
        await maria.sees("Angel", "#sanctioned")
        await maria.press("Lift the ban")
        await maria.sees("Nobody is banned")
        assert await leaders() == ["Angel"]
        await troll.join("Angel", room)
