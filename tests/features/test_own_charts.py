"""A pasted chart, played alone; and titles and authors."""

from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.bot import start
from tests.support.charts import SMALL, chart_of, too_hard
from tests.support.links import begin, pasted


def credits_in(billing):
    return billing["title"], billing["author"]


async def test_a_pasted_chart_has_a_clock_resumes_and_sets_no_record(site):
    guest = await site.post("/api/guests")
    first = await begin(site, guest, pasted(title="Scree", author="Zoë"))
    assert (credits_in(first.room["chart"]), first.room["solo"]["practice"]) == (("Scree", "Zoë"), False)
    again = await begin(site, guest, pasted())
    assert again.room["code"] == first.room["code"]
    await days.finish(site, again)
    assert (await site.get("/api/me", guest["token"]))["records"] == {}
    ghost = await site.post(f"/api/rooms/{first.room['code']}/1/ghost", guest["token"])
    assert (await site.get(f"/api/ghosts/{ghost['id']}"))["attempt"]["kind"] == "ghost"


async def test_a_hint_does_not_call_any_of_several_answers_wrong(site):
    bot = await begin(site, await site.post("/api/guests"), pasted(write_link(chart_of("aa aa"))))
    for marks, rest in [([1, 1, 2, 0], [[3, 2]]), ([2, 2, 1, 0], [[3, 1]])]:
        await bot.stroke(list(enumerate(marks)))
        assert (await bot.answer(bot.act("hint"), "hint"))["step"]["changes"] == rest


async def test_a_hint_on_a_chart_that_is_too_hard_says_so(serve):
    site = await serve(verify_ms=200)
    bot = await begin(site, await site.post("/api/guests"), pasted(too_hard()))
    assert bot.room["chart"]["caveat"] == "unverified"
    assert "too hard to find a hint" in (await bot.refusal("hint", round=1))["message"]


async def test_a_lobby_names_the_hosts_own_chart_at_once_and_a_built_in_one_at_the_start(site):
    ana = await site.join(await site.new_room(chart=pasted(title="Scree", author="Zoë")), "Ana")
    assert credits_in(ana.room["chart"]) == ("Scree", "Zoë")
    await ana.send("configure", chart={"source": "collection", "id": "pebble"})
    await ana.until(lambda: ana.room["chart"]["source"] == "collection")
    assert credits_in(ana.room["chart"]) == (None, None)
    await start(ana)
    assert credits_in(ana.room["chart"]) == ("Pebble", None)


async def test_the_daily_names_its_author(site, clock):
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05", chart=SMALL.chart.credited("Scree", "Zoë"))
    assert credits_in((await site.get("/api/daily"))["billing"]) == ("Scree", "Zoë")


async def test_every_body_that_takes_a_chart_takes_its_bare_text(site):
    token = (await site.post("/api/guests"))["token"]
    for path in ("/api/rooms", "/api/solo", "/api/links"):
        assert (await site.post(path, token, chart=SMALL.link))["url"]
        status, answer = await site.call("POST", path, token, json={"chart": "no chart"})
        assert (status, answer["code"]) == (400, "bad-chart")
