"""Workers, and then a server, are killed while solves are examined."""

import asyncio
import signal
from contextlib import suppress
from random import Random

import psutil
import pytest

from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.holds import review
from tests.support.process import server_process
from tests.support.tournament import OWN, Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

EXAMINING = {"STONEFALL_HOLD_FAST_SOLVES": "true", "STONEFALL_TOURNAMENT_LEAD_MS": "100"}
KILLS = 12


async def by_hand(bot):
    for change in SMALL.changes:
        # The pace is what is examined.
        await asyncio.sleep(0.4)
        await bot.stroke([change])


def kill_workers(server):
    killed = 0
    for worker in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            worker.kill()
            killed += 1
    return killed


@pytest.mark.parametrize("seed", [1, 2])
async def test_no_pasted_answer_ever_counts_and_no_honest_one_is_lost(redis_url, http, seed):
    random = Random(seed)
    async with server_process("--redis-url", redis_url, env=EXAMINING) as server:
        site = Site(server.url, http)
        maker = await site.post("/api/guests")
        link = (await site.post("/api/links", maker["token"], chart={"source": "text", "text": SMALL.link}))[
            "id"
        ]
        event = await Event.create(site, OWN | {"cut": 2}, OWN)
        entrants = await event.enter("Honest", "Script")
        await event.next()
        honest, script = [await event.seat(guest) for guest in entrants]

        async def solo():
            guest = await site.post("/api/guests")
            made = await site.post("/api/solo", guest["token"], chart={"source": "link", "id": link})
            bot = await site.visit(made["code"], guest)
            await bot.seated()
            return bot

        async def counted():
            table = (await site.get(f"/api/links/{link}"))["table"]
            players = {row["player"] for row in table["top"]}
            players |= {row["player"] for row in (await event.page())["standings"] if row["points"]}
            assert players <= {honest.id, soloist.id}
            return len(players)

        soloist, scripts = await solo(), [script]
        await script.stroke(SMALL.changes)
        solving, killed = asyncio.gather(by_hand(honest), by_hand(soloist)), 0
        # Each paste sets workers going, and they die at any point of starting, sealing and judging.
        while killed < KILLS or not solving.done():
            scripts.append(await solo())
            await scripts[-1].stroke(SMALL.changes)
            await asyncio.sleep(random.choice((0.002, 0.01, 0.03, 0.1, 0.3, 1.5)))
            killed += kill_workers(server)
            await counted()
        await solving
        kill_workers(server)
        await server.stop(signal.SIGKILL)
        await server.start()

        async def both_count():
            return await counted() == 2

        await eventually(both_count)
        assert {await review(site, bot) for bot in scripts} == {"held"}
        assert await both_count()
        assert (await event.refusal("next", round=2))["code"] == "wrong-phase"
