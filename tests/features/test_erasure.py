"""Deleting a profile disturbs nobody, and reaches everything that was kept."""

import asyncio
import json

from stonefall.features.players.service import Players
from stonefall.race.events import Left
from stonefall.store import keys
from stonefall.store.redis.managed import managed_redis
from tests.support.bot import start
from tests.support.days import finish
from tests.support.sealing import sealed, settled, whole_log
from tests.support.waiting import eventually

RATED = {"chart": {"source": "fresh", "size": "6x4"}, "rated": True}


async def test_visitors_who_delete_their_profiles_disturb_no_racer(serve):
    site, other = await serve(), await serve()
    code = await site.new_room(**RATED)
    racers = [await where.join(code, name) for where, name in zip((site, other) * 2, "ABCD", strict=True)]
    visitors = [await site.join(code, name, racing=False) for name in ("Zebediah", "Yolanda")]
    for visitor in visitors:
        await visitor.send("chat", text="Xylophone")
        await visitor.until(lambda visitor=visitor: "Xylophone" in visitor.chat)
        await visitor.socket.close()
    await start(*racers)

    async def draw(bot):
        for number in range(20):
            await bot.stroke([(0, 1 + number % 2)])

    deletions = [where.post("/api/me/delete", v.token) for v in visitors for where in (site, other)]
    await asyncio.gather(*deletions, *map(draw, racers))

    for racer in racers:
        await finish(site, racer, wait=False)
    await settled(site)
    for racer in racers:
        assert (await site.get("/api/me", racer.token))["rated_races"] == 1
        assert (racer.socket.closed, racer.heard("error"), racer.heard("storage")) == (False, [], [])

    async def no_trace():
        log = await whole_log(site, code)
        return not any(word in log for word in ("Zebediah", "Yolanda", "Xylophone"))

    await eventually(no_trace)


async def test_deletion_reaches_sealed_rounds_and_the_table_of_a_series(serve, redis):
    site = await serve(seal_after_ms=0)
    code, ben, gone = await site.race("Ben", "Zebediah", rounds=3)
    for number in (1, 2):
        for bot in (gone, ben):
            await finish(site, bot, wait=False)
        await sealed(site, code, number)
        await ben.act("rematch")
        await ben.until(lambda number=number: ben.room["round"] > number)
        if number == 1:
            await start(ben, gone)

    await site.post("/api/me/delete", gone.token)

    assert "Zebediah" not in await whole_log(site, code)
    for log_is_there in (True, False):
        for path in ("", "/1/replay", "/2/replay"):
            shown = json.dumps(await site.get(f"/api/rooms/{code}{path}"))
            assert ("Zebediah" in shown, "Ben" in shown) == (False, True), (path, log_is_there)
        await redis.delete(keys.room_log(code))


async def test_the_managed_redis_takes_the_name_out_of_its_files(serve, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.rglob("*.aof") if file.exists())

    async with managed_redis(tmp_path) as url:
        site = await serve(redis_url=url)
        _, gone, _ = await site.race("Zebediah", "Ben")
        await gone.answer(gone.send("chat", text="Xylophone"), "update")
        await eventually(lambda: b"Xylophone" in on_disk())
        await site.post("/api/me/delete", gone.token)
        await eventually(lambda: b"Zebediah" not in on_disk() and b"Xylophone" not in on_disk())
        await site.engine.stop()


async def test_a_racer_who_deletes_their_profile_in_another_tab_gives_up_their_seat(site):
    _, gone, ben = await site.race("Zebediah", "Ben")
    await site.post("/api/me/delete", gone.token)
    await ben.until(lambda: gone.id not in ben.people)
    assert (ben.racers[gone.id]["reason"], ben.room["host"]) == ("left", ben.id)
    assert await gone.closed() == 1013


async def test_a_deletion_whose_leaving_fails_says_so_and_is_finished_later(site, clock):
    code = await site.new_room()
    ana, gone = await site.join(code, "Ana"), await site.join(code, "Zebediah")
    faults = [RuntimeError("once")]

    async def fail_once(event, room):
        if faults:
            raise faults.pop()

    site.engine.hooks.before_append(Left).add(fail_once)
    assert (await site.call("POST", "/api/me/delete", gone.token))[0] == 500
    clock.shift_ms += 60_000
    await site.service(Players).deletion.erase_due()
    assert list((await site.registry.state_of(code)).members) == [ana.id]
