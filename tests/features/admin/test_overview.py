"""What the console says of the server."""

from stonefall.features.admin.health import warnings_about
from stonefall.features.admin.service import Console
from stonefall.store import keys
from tests.support.charts import SMALL
from tests.support.console import operator_of
from tests.support.days import pin, play
from tests.support.waiting import eventually


async def test_a_day_counts_each_player_and_each_race_once(site, clock):
    clock.set("2040-03-04T12:00")
    await pin(site, "2040-03-04")
    await play(site, clock, "Cy")
    clock.set("2040-03-05T12:00")
    maria = await operator_of(site)
    code, ana, ben = await site.race("Ana", "Ben", bots=[1])
    for bot in (ana, ben):
        await bot.stroke(SMALL.changes)
    await ana.until(lambda: ana.phase == "finished")
    room = await site.registry.state_of(code)
    for _ in range(2):
        await site.registry.settlement.record(room, room.outcomes[0])
    days = (await maria.get("/overview"))["days"]
    assert [tuple(day.values()) for day in days[-3:]] == [
        ("2040-03-03", 0, 0, 0),
        ("2040-03-04", 1, 0, 1),
        ("2040-03-05", 2, 1, 0),
    ]


async def test_live_rooms_come_from_every_process_and_go_with_a_dead_one(site, serve, clock):
    other, maria = await serve(), await operator_of(site)
    code, *_ = await other.race("Ana", "Ben")
    await other.new_room()

    async def rooms():
        return [
            (r["code"], r["kind"], r["phase"], r["players"]) for r in (await maria.get("/overview"))["rooms"]
        ]

    async def listed():
        await other.service(Console).live_rooms.post()
        return await rooms() == [(code, "private", "racing", 2)]

    await eventually(listed)
    await other.engine.background.stop()
    clock.shift_ms += 11_000
    assert await rooms() == []


async def test_storage_warns_of_late_work(site, redis):
    maria = await operator_of(site)
    health = (await maria.get("/overview"))["storage"]
    assert (health["warnings"], health["primaries"], health["processes"]) == ([], 1, 1)
    await redis.zadd(keys.TO_ARCHIVE, {"AAAAAA:1": 1})
    (warning,) = (await maria.get("/overview"))["storage"]["warnings"]
    assert warning == "Rounds to archive that are over two minutes late: 1."


async def test_a_redis_that_could_lose_data_is_warned_of(redis):
    careless = {"maxmemory": 1000, "maxmemory_policy": "allkeys-lru", "aof_enabled": 0}
    warnings = " ".join(warnings_about(await redis.info() | careless))
    assert [word in warnings for word in ("85%", "noeviction", "appendonly", "disk")] == [True] * 3 + [False]


async def test_the_log_is_read_a_page_at_a_time(site):
    maria = await operator_of(site)
    for number in range(120):
        await site.service(Console).log.add("Maria", str(number))
    latest = (await maria.get("/log"))["page"]
    oldest = (await maria.get(f"/log/{latest['earlier']}"))["page"]
    assert [line["did"] for line in latest["lines"] + oldest["lines"]][:-2] == list(map(str, range(120)))[
        ::-1
    ]
    assert (oldest["earlier"], (await maria.get("/log/0"))["page"]["lines"]) == (0, [])
