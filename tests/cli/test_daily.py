import asyncio
import json

from stonefall.setter.formats.puzzlink import write_link
from tests.support.bot import Site
from tests.support.charts import SMALL, chart_of
from tests.support.days import begin
from tests.support.process import server_process
from tests.support.waiting import eventually


async def test_an_operator_pins_and_removes_whether_or_not_the_server_runs(stonefall, tmp_path, http):
    async def operate(*arguments):
        return await asyncio.to_thread(stonefall, *arguments, "--data-dir", tmp_path)

    assert "No server has kept data" in (await operate("daily", "list", "2040-01-01")).stderr
    async with server_process("--data-dir", tmp_path) as server:
        site = Site(server.url, http)
        day, guest = (await site.get("/api/daily"))["date"], await site.post("/api/guests")
        assert "more than one" in (await operate("daily", "pin", day, write_link(chart_of("aa aa")))).stderr
        assert "other genres" in (await operate("daily", "pin", day, SMALL.link, "--variety")).stderr
        assert "like 2026-03-31" in (await operate("daily", "pin", "soon", SMALL.link)).stderr
        assert "too far" in (await operate("daily", "remove", "9999-12-31", guest["id"])).stderr
        assert (await operate("daily", "pin", day, SMALL.link)).exit_code == 0
        await (await begin(site, guest, "Rude")).stroke(SMALL.changes)
        assert "already started" in (await operate("daily", "pin", day, SMALL.link)).stderr

        async def streak():
            return (await site.get("/api/me", guest["token"]))["streak"]

        await eventually(streak)
        await server.stop()
        assert (await operate("remove-name", guest["id"])).exit_code == 0
        (row,) = json.loads((await operate("daily", "list", day, "--json")).stdout)
        assert (row["player"], row["name"]) == (guest["id"], "Anonymous")

        await server.start()
        assert [(await operate("daily", "remove", day, guest["id"])).exit_code for _ in range(2)] == [0, 2]
        assert ((await site.get("/api/daily/leaderboard"))["solvers"], await streak()) == (0, 0)
