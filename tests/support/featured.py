"""Public races, and what the home page's Watch makes of them."""

from stonefall.features.rooms.service import Rooms
from tests.support.bot import start
from tests.support.holds import paste
from tests.support.waiting import eventually

FRESH = {"source": "fresh", "size": "6x6"}


async def running_race(site, *names, **changes):
    """Gives its racers, once a public one is listed as racing."""
    options = {"chart": FRESH, "public": True} | changes
    code = await site.new_room(**options)
    bots = [await site.join(code, name) for name in names or ("Ana", "Ben")]
    await start(*bots)

    async def is_listed():
        await site.service(Rooms)._list_open_rooms()
        listed = (await site.get("/api/rooms"))["rooms"]
        return any((room["code"], room["phase"]) == (code, "racing") for room in listed)

    if options["public"]:
        await eventually(is_listed)
    return bots


async def finish(site, clock, bots, seconds=(40, 2)):
    """Each finishes that long after the one before."""
    for bot, wait in zip(bots, seconds, strict=True):
        clock.shift_ms += 1000 * wait
        await paste(site, bot)
    await bots[0].until(lambda: bots[0].phase == "finished")

    async def is_settled():
        return not await site.store.results.is_expected(bots[0].room["code"], 1)

    await eventually(is_settled)
    return bots


async def close_race(site, clock, **changes):
    return await finish(site, clock, await running_race(site, **changes))


async def featured(site, *seen, token=None):
    return await site.get(f"/api/watch?seen={','.join(race['id'] for race in seen)}", token)
