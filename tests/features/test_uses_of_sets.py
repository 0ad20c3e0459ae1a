"""A set as a series, a contest and a batch of dailies, and who can have its charts meanwhile."""

import asyncio
import json

import pytest

from stonefall.features.sets.service import Sets
from stonefall.setter.generating import generate
from tests.support import challenges, days
from tests.support.bot import start
from tests.support.charts import built_in, chart_of
from tests.support.console import operator_of
from tests.support.sealing import sealed
from tests.support.sets import OwnSet, files_of, small_chart
from tests.support.tournament import Event

DAY_MS = 86_400_000


async def can_start(site, link, guest=None):
    guest, chart = guest or await site.post("/api/guests"), {"source": "challenge", "id": link}
    return (await site.call("POST", "/api/solo", guest["token"], json={"chart": chart}))[0] == 200


async def test_a_series_races_the_charts_in_order_and_sends_none_early(serve):
    site = await serve(seal_after_ms=0)
    own = await OwnSet.create(site, "First", "Second", "Third")
    await own.do("/move", challenge=own.links[2], place=2)
    code = (await own.do("/series"))["code"]
    ben, zoe = await site.join(code, "Ben"), await site.join(code, "Zoë", like=own.maker)
    await ben.until(lambda: ben.room["host"] == zoe.id)
    rated = await zoe.refusal("configure", chart={"source": "fresh"}, rated=True)
    assert "cannot be rated" in str(rated)
    order = [("First", 0), ("Third", 2), ("Second", 1)]
    for number, (title, seed) in enumerate(order, 1):
        await start(zoe, ben)
        assert ben.room["chart"]["title"] == title
        shown = json.dumps([ben.room, await site.get(f"/api/rooms/{code}")])
        assert not any(later in shown for later, _ in order[number:])
        await ben.stroke(list(enumerate(small_chart(seed).answer)))
        await zoe.act("give_up")
        await ben.until(lambda: ben.phase == "finished")
        table = ben.room["series"]
        # The coming charts outlast the shortening of the log, and a fresh reading of it.
        await sealed(site, code, number)
        if number == 1:
            assert len((await (await serve()).registry.state_of(code)).coming) == 2
        await ben.act("rematch")
        for bot in (ben, zoe):
            await bot.until(lambda bot=bot, number=number: bot.room["round"] == number + 1)
    assert (table["played"], table["rounds"], table["scores"][0]["name"]) == (3, 3, "Ben")
    assert ben.room["chart"]["source"] == "fresh"
    assert (await own.do("/series"))["code"] != code


@pytest.mark.parametrize("use", ["/series", "/contest"])
async def test_presses_at_once_at_two_processes_make_one(serve, redis, use):
    here, there = await serve(), await serve()
    own = await OwnSet.create(here, "A", "B")
    made = await asyncio.gather(
        *(site.post(own.path + use, own.maker["token"]) for site in (here, there) * 2)
    )
    assert len({each["code"] for each in (*made, await own.do(use))}) == 1
    assert len(await redis.keys("*:log")) == (use == "/series")
    assert len((await here.get("/api/tournaments?yours", own.maker["token"]))["yours"]) == (use == "/contest")
    assert await own.closed() == [use == "/contest"] * 2


async def test_a_changed_set_gets_a_new_series_and_an_empty_one_none(site):
    own = await OwnSet.create(site, "A")
    before = (await own.do("/series"))["code"]
    await own.do("/add", chart=files_of(small_chart(1)))
    assert (await own.do("/series"))["code"] != before
    empty = await OwnSet.create(site)
    for use in ("/series", "/contest"):
        assert "no charts yet" in (await empty.refusal(use))["message"]


async def test_a_contest_has_the_charts_and_closes_their_links_until_it_is_over(site, clock):
    own = await OwnSet.create(site, "A", "B")
    contest = Event(site, (await own.do("/contest"))["code"], own.maker)
    assert [(await own.info(who))["contest"] for who in (own.maker, None)] == [contest.code, None]
    (ana,) = await contest.enter("Ana")
    assert not await can_start(site, own.links[1], ana)
    for path in ("challenges", "links"):
        assert (await site.call("GET", f"/api/{path}/{own.links[1]}"))[1]["code"] == "wrong-phase"
    assert (await site.service(Sets).contents(own.id, ana["id"])).challenges == []
    assert await can_start(site, own.links[1], own.maker)
    assert "Chart 1: It is reserved for the contest" in (await own.refusal("/series"))["message"]

    await contest.do("start-clock", ana)
    bot = await site.visit((await contest.do("open", ana, round=2))["code"], ana)
    await bot.seated()
    assert bot.room["chart"]["title"] == "B"
    await bot.stroke(list(enumerate(small_chart(1).answer)))
    await bot.until(lambda: bot.phase == "finished")

    clock.shift_ms += 8 * DAY_MS
    assert await own.closed() == [False, False]
    assert await can_start(site, own.links[0])
    assert (await own.do("/contest"))["code"] != contest.code


async def test_deleting_the_contest_opens_the_links_and_so_can_their_maker(site):
    own = await OwnSet.create(site, "A")
    await Event(site, (await own.do("/contest"))["code"], own.maker).do("delete")
    assert await own.closed() == [False]
    await own.do("/contest")
    assert await own.closed() == [True]
    await own.do("/reopen")
    assert await can_start(site, own.links[0])


async def test_a_chart_that_is_in_someone_elses_contest_cannot_be_raced(site):
    own = await OwnSet.create(site, "A", "B")
    window = {"closes_at": site.store.clock.now() + DAY_MS, "duration_s": 600}
    other = await Event.create(site, {"chart": files_of(small_chart(1))}, window=window)
    (ana,) = await other.enter("Ana")
    await other.do("start-clock", ana)
    await other.do("open", ana, round=1)
    for use in ("/series", "/contest"):
        assert (await own.refusal(use))["message"].startswith("Chart 2: People are racing")


async def test_an_operator_pins_the_sound_charts_and_is_told_of_the_others(site, clock):
    clock.set("2040-03-05T12:00")
    other_genre = built_in("kurotto")[1]
    charts = (small_chart(0), small_chart(1), chart_of("aa aa"), small_chart(2), other_genre)
    own, operator = await OwnSet.create(site, *"ABCDE", charts=charts), await operator_of(site)
    await challenges.start(site, own.links[1], "Ana")
    await challenges.start(site, own.links[0], "Zoë", own.maker)
    path = f"/sets/{own.id}/dailies"
    assert (await site.call("POST", f"/api/admin{path}", own.maker["token"], json={}))[0] == 401
    assert (await site.call("GET", own.path, headers=operator.headers))[1]["may_pin"]

    first, _ = await asyncio.gather(operator.post(path), operator.post(path))
    assert [(each["track"], each["date"][5:]) for each in first["charts"]] == [
        ("daily", "03-06"),
        ("daily", "03-07"),
        ("variety", "03-06"),
    ]
    assert sum(day["is_pinned"] for day in (await operator.get("/calendar"))["days"]) == 3
    told = " ".join(first["skipped"])
    assert "Chart 2 was skipped. A player has already had it" in told
    assert "Chart 3 was skipped. This chart has more than one solution" in told
    assert await own.closed() == [True, False, False, True, True]
    assert not await can_start(site, own.links[0])
    assert "Chart 1: It is reserved for a daily" in (await own.refusal("/contest"))["message"]

    await operator.post("/calendar/variety/2040-03-06/unpin")
    clock.set("2040-03-06T12:00")
    assert await own.closed() == [True, False, False, True, False]
    bot = await days.begin(site, await site.post("/api/guests"), "Ben")
    assert (bot.room["chart"]["title"], bot.room["chart"]["author"]) == ("A", "Zoë")
    clock.set("2040-03-07T12:00")
    assert await own.closed() == [False, False, False, True, False]


async def test_a_chart_of_a_contest_that_nobody_has_begun_is_not_pinned(site):
    own = await OwnSet.create(site, "A")
    await own.do("/contest")
    pinned = await (await operator_of(site)).post(f"/sets/{own.id}/dailies", even_if_seen=True)
    assert pinned["charts"] == []
    assert "reserved for the contest" in pinned["skipped"][0]


async def test_a_set_has_the_present_revision_and_remembers_who_had_an_earlier_one(site, clock):
    own, ana = await OwnSet.create(site, "A", "B"), await site.post("/api/guests")
    operator, larger = await operator_of(site), generate("stostone", "6x6", "easy", 0)

    async def correct(link, chart):
        await site.post(f"/api/challenges/{link}/revisions", own.maker["token"], text=files_of(chart))

    await challenges.take(site, clock, own.links[0], "Ana", 30, ana)
    await correct(own.links[0], small_chart(5))
    assert (await own.info(ana))["charts"][0]["progress"] == "solved"
    pinned = await operator.post(f"/sets/{own.id}/dailies")
    assert pinned["skipped"] == ["Chart 1 was skipped. A player has already had an earlier revision of it."]

    await correct(own.links[1], larger)
    assert (await own.info())["charts"][1]["chart"]["size"] == larger.size != "4x4"
    assert "reserved for a daily" in (await operator.post(f"/sets/{own.id}/dailies"))["skipped"][1]
    await own.do("/reopen")
    room = await site.registry.state_of((await own.do("/series"))["code"])
    assert room.pick.chart.fingerprint() == small_chart(5).fingerprint()


async def test_an_embedded_chart_is_pinned_only_on_request_and_then_no_longer_shows(site):
    own, operator = await OwnSet.create(site, "A"), await operator_of(site)
    await site.post(f"/api/challenges/{own.links[0]}/embedding", own.maker["token"], is_on=True)
    assert "has been embedded" in (await operator.post(f"/sets/{own.id}/dailies"))["skipped"][0]
    assert '"drawing"' in await site.get(f"/embed/{own.links[0]}")
    assert (await operator.post(f"/sets/{own.id}/dailies", even_if_seen=True))["skipped"] == []
    assert '"drawing"' not in (await site.call("GET", f"/embed/{own.links[0]}"))[1]
    printing = await site.call("POST", f"{own.path}/booklet", operator.token, json={"as_hint": True})
    assert printing[1]["code"] == "wrong-phase"
