"""Rooms across processes, and through trouble with Redis."""

import asyncio

from stonefall.race import events as ev
from stonefall.race.picks import fixed_pick
from stonefall.race.rules.opening import race_opening
from stonefall.race.state.options import Options
from stonefall.store import keys
from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.relay import relay_to
from tests.support.waiting import eventually


async def spread_race(sites, names, **room):
    code = await sites[0].new_room(**room)
    bots = [await sites[index % len(sites)].join(code, name) for index, name in enumerate(names)]
    await start(*bots)
    return code, bots


async def test_two_servers_serve_one_room(serve):
    sites = [await serve(), await serve()]
    code, bots = await spread_race(sites, "ABCD")

    async def solve_cell_by_cell(bot):
        for change in SMALL.changes:
            await bot.post([change])
        await bot.until(lambda: bot.phase == "finished")

    await asyncio.gather(*map(solve_cell_by_cell, bots))
    for bot in bots:
        assert [ack["seq"] for ack in bot.heard("ack")] == list(range(1, 17))
        assert bot.room["results"] == bots[0].room["results"]
    assert await sites[0].get(f"/api/rooms/{code}") == await sites[1].get(f"/api/rooms/{code}")


async def test_three_rematches_at_once_open_one_round(serve):
    sites = [await serve(), await serve()]
    code, bots = await spread_race(sites, "ABC")
    for bot in bots:
        await bot.stroke(SMALL.changes)
    await asyncio.gather(*(bot.send("rematch", round=1) for bot in bots))
    await bots[0].until(lambda: all(person["ready"] for person in bots[0].people.values()))
    await start(*bots)
    newcomer = await sites[1].visit(code)
    assert (newcomer.room["round"], len(newcomer.racers)) == (2, 3)
    assert not any(bot.heard("error") for bot in bots)


async def test_a_racer_moves_to_another_server_and_resends(serve):
    first, second = await serve(), await serve()
    code, ana = await first.race("Ana")
    await ana.stroke([[0, 1]])
    moved = await second.visit(code, like=ana)
    await moved.seated()
    assert moved.seat["pens"] == {ana.pen: 1}
    moved.pen = ana.pen
    assert (await moved.stroke([[0, 1]]))["changes"] == []
    assert (await moved.stroke(action="undo"))["changes"] == [[0, 0]]
    await ana.until(lambda: len(ana.heard("ack")) == 2)


async def test_a_race_that_everyone_left_is_closed_and_its_result_outlives_the_log(serve, redis, clock):
    first, second = await serve(), await serve()
    code, ana, _ = await first.race("Ana", "Ben")
    await ana.stroke(SMALL.changes)
    await first.engine.stop()
    clock.shift_ms += 600_000
    await eventually(lambda: redis.exists(keys.room_results(code)))
    await redis.delete(keys.room_log(code))
    summary = await second.get(f"/api/rooms/{code}")
    assert [(r["name"], r["status"]) for r in summary["results"]] == [("Ana", "solved"), ("Ben", "timed-out")]
    assert await redis.ttl(keys.room_results(code)) == -1


async def test_lobbies_are_kept_a_day_and_races_for_good(site, redis):
    lobby, (raced, _) = await site.new_room(), await site.race("Ana")
    assert round(await redis.ttl(keys.room_log(lobby)) / 86400) == 1
    assert await redis.ttl(keys.room_log(raced)) == -1


async def test_a_write_whose_reply_is_lost_happens_once(serve, redis_url):
    async with relay_to(redis_url) as line:
        site = await serve(redis_url=f"redis://127.0.0.1:{line.port}")
        code, ana = await site.race("Ana")
        written = []

        def lose_the_reply(data, upstream):
            if upstream and b"only once" in data:
                written.append(data)
            return None if not upstream and len(written) == 1 else data

        line.intercept = lose_the_reply
        await ana.send("chat", text="only once")
        await ana.until(lambda: ana.heard("storage"))
        line.intercept = lambda data, _: data
        await ana.stroke([[0, 1]])
        await ana.until(lambda: ana.chat)
        assert (await site.visit(code)).chat == ["only once"]


async def test_strokes_are_not_acknowledged_until_redis_takes_them(site, redis):
    _, ana = await site.race("Ana")
    await redis.config_set("maxmemory", 1)
    try:
        await ana.post([[0, 1]])
        await ana.until(lambda: ana.heard("storage"))
        assert not ana.heard("ack")
    finally:
        await redis.config_set("maxmemory", 0)
    await ana.acked()
    assert [notice["up"] for notice in ana.heard("storage")] == [False, True]


async def test_a_lost_publication_is_made_up_for(serve, redis_url):
    async with relay_to(redis_url) as line:
        line.intercept = lambda data, _: b"" if b"smessage" in data else data
        sites = [await serve(), await serve(redis_url=f"redis://127.0.0.1:{line.port}")]
        _, (ana, ben) = await spread_race(sites, ["Ana", "Ben"])
        await ana.stroke([[0, 1]])
        await ben.until(lambda: ben.racers[ana.id]["decided"] == 1)


async def test_an_absent_host_is_replaced(serve):
    site = await serve(host_away_ms=100)
    code = await site.new_room()
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    await ana.socket.close()
    await ben.until(lambda: ben.room["host"] == ben.id)
    assert not ben.people[ana.id]["online"]


async def test_a_room_that_is_made_already_started_owes_a_result_like_any_other(site, clock, redis):
    def opening(code, now):
        return [
            *race_opening(code, now, None, fixed_pick("text", SMALL.chart), Options()),
            ev.Joined(now, "ana", "Ana", racing=True),
            ev.Started(now, SMALL.chart, now, now + 60_000, ("ana",)),
        ]

    code = await site.registry.create(opening)
    assert await redis.smembers("sf:{p:ana}:rooms") == {code.encode()}
    clock.shift_ms += 60_000
    (outcome,) = await eventually(lambda: site.store.results.of_room(code))
    assert [(result.name, result.status) for result in outcome.results] == [("Ana", "timed-out")]
