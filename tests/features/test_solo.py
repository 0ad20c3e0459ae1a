import asyncio

from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.solving import solve
from tests.support.waiting import eventually

PEBBLE = {"source": "collection", "id": "pebble"}
ANSWER = list(enumerate(solve(collection()["pebble"])[0]))


async def begin(site, guest, chart=PEBBLE):
    bot = await site.visit((await site.post("/api/solo", guest["token"], chart=chart))["code"], like=guest)
    await bot.seated()
    return bot


async def finish(site, bot):
    await bot.stroke(ANSWER)
    await bot.until(lambda: bot.phase == "finished")

    async def recorded():
        progress = (await site.get("/api/collection", bot.token))["charts"]["pebble"]
        return progress["solved"] and progress

    return (await eventually(recorded))["record_ms"]


async def test_the_first_solve_is_the_record_and_later_ones_are_practice(site):
    guest = await site.post("/api/guests")
    first = await begin(site, guest)
    assert (first.room["deadline"], first.room["solo"]["practice"]) == (None, False)
    await first.stroke([[0, 1]])
    await first.act("drop")

    resumed = await begin(site, guest)
    assert (resumed.room["starts_at"], resumed.seat["board"]["marks"][0]) == (first.room["starts_at"], 1)
    record = await finish(site, resumed)
    assert record == resumed.room["results"][0]["time_ms"] > 0

    again = await begin(site, guest)
    assert again.room["solo"]["practice"]
    assert await finish(site, again) == record


async def test_two_tabs_on_two_servers_get_one_timed_attempt(serve):
    sites = [await serve(), await serve()]
    guest = await sites[0].post("/api/guests")
    tabs = await asyncio.gather(*(begin(site, guest) for site in sites * 2))
    assert {(tab.room["code"], tab.room["solo"]["practice"]) for tab in tabs} == {
        (tabs[0].room["code"], False)
    }


async def test_a_hint_makes_the_attempt_practice(site):
    bot = await begin(site, await site.post("/api/guests"))
    step = (await bot.answer(bot.act("hint"), "hint"))["step"]
    assert step["name"] == "Count the room"
    assert {tuple(change) for change in step["changes"]} <= set(ANSWER)
    assert await finish(site, bot) is None


async def test_a_chart_met_in_a_race_sets_no_record(site):
    _, racer = await site.race("Ana", chart=write_link(collection()["pebble"]))
    assert (await racer.refusal("hint", round=1))["message"] == "Hints are for solo play only."
    assert await finish(site, await begin(site, {"id": racer.id, "token": racer.token})) is None


async def test_a_chart_that_was_watched_counts_as_seen(site):
    code, _ = await site.race("Ana", chart=PEBBLE)
    fan = await site.visit(code)
    await fan.socket.close()

    async def seen():
        charts = (await site.get("/api/collection", fan.token))["charts"]
        return [key for key, chart in charts.items() if chart["seen"]]

    assert await eventually(seen) == ["pebble"]


async def test_a_solo_game_is_private_and_has_no_lobby(site):
    bot = await begin(site, await site.post("/api/guests"), {"source": "fresh", "size": "4x4"})
    code = bot.room["code"]
    assert await (await site.connect(code)).closed() == 4404
    await bot.act("give_up")
    assert (await bot.refusal("rematch", round=1))["code"] == "wrong-phase"
    assert [(await site.call("GET", f"/api/rooms/{code}{path}"))[0] for path in ("", "/1/chart")] == [
        404,
        404,
    ]
