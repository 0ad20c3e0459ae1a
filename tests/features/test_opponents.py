"""Computer opponents in real rooms."""

import signal

import pytest

from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.process import server_process
from tests.support.waiting import eventually


async def test_computers_solve_but_leave_no_record_and_get_no_analysis(site, redis):
    code, ana = await site.race("Ana", bots=[4, 5])
    await ana.stroke(SMALL.changes)
    await ana.until(lambda: ana.phase == "finished")
    assert [(r["bot"], r["status"]) for r in ana.room["results"]] == [
        (False, "solved"),
        *[(True, "solved")] * 2,
    ]

    async def recorded():
        return (await site.get("/api/me", ana.token))["games"]

    await eventually(recorded)
    assert not await redis.keys("*bot-*")
    assert (await site.get(f"/api/rooms/{code}/1/analysis", ana.token))["beside"] is None
    status, refusal = await site.call("GET", f"/api/rooms/{code}/1/analysis?player=bot-5", ana.token)
    assert status == 404
    assert "computer" in refusal["message"]


async def test_computers_refuse_a_chart_with_several_solutions(site):
    code = await site.new_room(chart="https://puzz.link/p?stostone/2/2/o0h", bots=[3])
    ana = await site.join(code, "Ana")
    assert ana.room["chart"]["caveat"] == "several-solutions"
    assert "one solution" in (await ana.refusal("start"))["message"]


@pytest.mark.slow
async def test_computers_outlive_a_kill_of_their_process(redis_url, http):
    async with server_process("--redis-url", redis_url) as server:
        site = Site(server.url, http)
        code, ana = await site.race("Ana", bots=[5])
        await ana.until(lambda: ana.racers["bot-5"]["decided"])
        await server.stop(signal.SIGKILL)
        assert ana.racers["bot-5"]["status"] == "solving"
        await server.start()
        back = await site.visit(code, like=ana)
        await back.until(lambda: back.racers["bot-5"]["status"] == "solved")
        assert back.phase == "racing"
