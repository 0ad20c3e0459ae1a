"""Finding a room, and one's own data."""

import asyncio
import json

from stonefall.store import keys
from tests.support.charts import SMALL
from tests.support.days import finish, play
from tests.support.waiting import eventually


async def listed(site):
    return [(room["code"], room["phase"], room["racers"]) for room in (await site.get("/api/rooms"))["rooms"]]


async def test_only_public_rooms_with_people_are_listed_on_every_server(site, serve):
    other = await serve()
    await site.race("Private")
    await site.new_room(public=True)
    code, ana = await site.race("Ana", public=True)

    async def lists(expected):
        return await listed(other) == expected

    await eventually(lambda: lists([(code, "racing", 1)]))
    await ana.socket.close()
    await eventually(lambda: lists([]))


async def test_quick_racers_meet_in_one_room_until_it_starts(site, serve):
    sites = [site, await serve()]
    guests = [await site.post("/api/guests") for _ in sites]
    made = await asyncio.gather(
        *(s.post("/api/quick", g["token"]) for s, g in zip(sites, guests, strict=True))
    )
    assert made[0]["code"] == made[1]["code"]
    ana = await site.join(made[0]["code"], "Ana")
    await ana.send("start")
    await ana.seated()
    assert (await site.post("/api/quick", guests[1]["token"]))["code"] != made[0]["code"]


async def test_results_outlast_the_replay(site, redis):
    code, ana = await site.race("Ana")
    assert (await site.call("GET", f"/api/rooms/{code}/1/replay", ana.token))[0] == 409
    await finish(site, ana)
    assert (await site.get(f"/api/rooms/{code}/1/replay"))["replay"]["runs"][0]["moves"][0]["correct"] == 16
    await redis.delete(keys.room_log(code))
    kept = await site.get(f"/api/rooms/{code}/1/replay")
    assert (kept["replay"], kept["results"][0]["name"]) == (None, "Ana")


async def test_deleting_leaves_no_trace_of_a_name_and_keeps_others_results(site, clock, redis):
    code, gone, ben = await site.race("Zebediah", "Ben")
    await gone.send("chat", text="Zebediah was here")
    await ben.stroke(SMALL.changes)
    await finish(site, gone)
    guest = await play(site, clock, "Zebediah", guest={"id": gone.id, "token": gone.token})
    ghost = await site.post(f"/api/rooms/{code}/1/ghost", gone.token)
    await site.post("/api/groups", gone.token, title="Zebediah's")
    exported = await site.get("/api/me/export", gone.token)
    assert (exported["name"], len(exported["history"]), exported["ghosts"]) == ("Zebediah", 2, [ghost["id"]])

    await site.post("/api/me/delete", guest["token"])

    for key in await redis.keys():
        kind = (await redis.type(key)).decode()
        read = {"stream": redis.xrange, "hash": redis.hgetall, "string": redis.get}.get(kind, redis.type)
        assert "Zebediah" not in str(await read(key)), key
        assert gone.id.encode() not in key
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0
    assert await ben.closed() == 1013
    for path in (f"/api/rooms/{code}", f"/api/rooms/{code}/1/replay"):
        assert [result["name"] for result in (await site.get(path))["results"]] == ["Ben", "Anonymous"]
    assert "Zebediah" not in json.dumps((await site.visit(code)).messages)
    assert await redis.ttl(keys.room_log(code)) > 89 * 86400
