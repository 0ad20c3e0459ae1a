"""One's own data."""

import json

from stonefall.store import keys
from tests.support.charts import SMALL
from tests.support.days import finish, play
from tests.support.sealing import whole_log
from tests.support.traces import keys_of
from tests.support.waiting import eventually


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

    assert "Zebediah" not in await whole_log(site, code)
    for key in await redis.keys():
        kind = (await redis.type(key)).decode()
        read = {"stream": redis.xrange, "hash": redis.hgetall, "string": redis.get}.get(kind, redis.type)
        assert "Zebediah" not in str(await read(key)), key
    assert await keys_of(redis, gone.id) == []
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0
    await ben.until(lambda: ben.chat == ["(removed)"])
    await ben.until(lambda: gone.id not in ben.people)
    for path in (f"/api/rooms/{code}", f"/api/rooms/{code}/1/replay"):
        assert [result["name"] for result in (await site.get(path))["results"]] == ["Ben", "Anonymous"]
    assert "Zebediah" not in json.dumps((await site.visit(code)).messages)
    assert await redis.ttl(keys.room_log(code)) == -1


async def test_a_twins_number_stays_in_its_room(site):
    _, _, twin = await site.race("x" * 32, "x" * 32)
    assert (await site.get("/api/me", twin.token))["name"] == "x" * 32


async def test_history_gives_a_charts_title(site):
    _, ana = await site.race("Ana", chart={"source": "collection", "id": "pebble"})
    await finish(site, ana)
    assert (await site.get("/api/me", ana.token))["history"][0]["played"]["title"] == "Pebble"


async def test_a_recovery_link_with_a_mistake_or_of_a_deleted_player_is_refused(site):
    async def recover(token):
        async with site.http.post(f"{site.url}/api/me/recover", json={"token": token}) as response:
            return response.status, "stonefall" in response.cookies

    guest = await site.post("/api/guests")
    token = (await site.post("/api/me/recovery", guest["token"]))["url"].partition("#")[2]
    assert await recover(token) == (200, True)
    assert await recover(("B" if token[0] == "A" else "A") + token[1:]) == (404, False)
    await site.post("/api/me/delete", guest["token"])
    assert await recover(token) == (404, False)


async def test_nobody_is_first_in_a_race_that_everyone_gave_up(site):
    _, ana, ben = await site.race("Ana", "Ben")
    for racer in (ana, ben):
        await racer.act("give_up")

    async def history():
        return (await site.get("/api/me/export", ana.token))["history"]

    (game,) = await eventually(history)
    assert (game["played"]["place"], game["played"]["status"]) == (0, "gave-up")
