"""Playing the daily over the wire."""

from datetime import date

from stonefall.features.daily.service import Daily
from stonefall.setter.solving import verify
from tests.support.charts import SMALL, built_in
from tests.support.waiting import eventually


async def pin(site, *days, chart=SMALL.chart, track="daily"):
    for day in days:
        await site.service(Daily).stores[track].offer(date.fromisoformat(day), verify(chart), pin=True)


async def begin(site, guest, name=None, query=""):
    made = await site.post(f"/api/daily/start{query}", guest["token"], name=name)
    bot = await site.visit(made["code"], like=guest)
    await bot.seated()
    return bot


async def finish(site, bot, wait=True):
    """Solves whichever chart the room has, and waits until that is recorded."""
    async with site.registry.open(bot.room["code"]) as room:
        answer = room.state.race.chart.answer
    await bot.stroke(list(enumerate(answer)))

    async def recorded():
        history = (await site.get("/api/me", bot.token))["history"]
        return any(game["played"]["code"] == bot.room["code"] for game in history)

    if wait:
        await eventually(recorded)


async def play(site, clock, name, seconds=0, guest=None, query=""):
    guest = guest or await site.post("/api/guests")
    bot = await begin(site, guest, name, query)
    clock.shift_ms += seconds * 1000
    await finish(site, bot)
    return guest


async def ghost_of_daily(site, guest, query=""):
    code = (await site.get(f"/api/daily{query}", guest["token"]))["attempt"]
    return await site.post(f"/api/rooms/{code}/1/ghost", guest["token"])


async def pin_days(site, *days):
    """Each with a chart of its own, since only a first sight is timed."""
    for index, day in enumerate(days):
        await pin(site, day, chart=built_in("stostone", index)[1])
