"""Solves that are held and that count, and verdicts on them."""

from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from tests.support.bot import start
from tests.support.waiting import eventually

RATED = {"chart": {"source": "fresh", "size": "6x4"}, "rated": True}


async def answer_of(site, bot):
    return list(enumerate((await site.registry.state_of(bot.room["code"])).race.chart.answer))


async def paste(site, bot):
    await bot.stroke(await answer_of(site, bot))


async def solve_by_hand(site, clock, bot):
    for change in await answer_of(site, bot):
        clock.shift_ms += 1500
        await bot.stroke([change])


async def review(site, bot):
    async def settled():
        state = (await site.get(f"/api/rooms/{bot.room['code']}/1/review", bot.token))["state"]
        return state != "pending" and state

    return await eventually(settled)


async def decide(site, bot, verdict):
    await site.service(Holds).decide(SolveId(bot.room["code"], 1, bot.id), verdict)


async def rated_race(site, clock, *guests):
    """Each `(name, guest)` finishes a second after the one before. Gives their bots once it is settled."""
    code = await site.new_room(**RATED)
    bots = [await site.join(code, name, like=guest) for name, guest in guests]
    await start(*bots)
    for bot in bots:
        clock.shift_ms += 1000
        await paste(site, bot)
    await bots[0].until(lambda: bots[0].phase == "finished")
    await review(site, bots[0])
    return bots
