"""A set's making, changing and showing."""

import asyncio
import json

from stonefall.features.sets import chart_set, service
from stonefall.features.sets.service import Sets
from stonefall.setter.formats.puzzlink import write_link
from tests.support import challenges
from tests.support.charts import chart_of
from tests.support.console import operator_of
from tests.support.links import make_link
from tests.support.merging import merge
from tests.support.sets import OwnSet, files_of, small_chart
from tests.support.topics import Subscriber


async def test_its_maker_adds_moves_takes_out_renames_and_deletes(site):
    own = await OwnSet.create(site, "A", "B")
    third, _ = await make_link(site, own.maker, files_of(small_chart(2)), title="C")
    for _ in range(2):
        await own.do("/add", challenges=[third])
        await own.do("/move", challenge=third, place=1)
    assert await own.titles() == ["C", "A", "B"]
    await own.do("/move", challenge=third, place=40)
    for _ in range(2):
        await own.do("/remove", challenge=own.links[0])
    assert await own.titles() == ["B", "C"]
    assert "no longer" in (await own.refusal("/move", challenge=own.links[0], place=1))["message"]
    assert (await own.do(title="  Thaw "))["title"] == "Thaw"
    (listed,) = (await site.get("/api/sets", own.maker["token"]))["sets"]
    assert (listed["title"], listed["challenges"]) == ("Thaw", [own.links[1], third])

    assert await own.do("/delete") == {"sets": []}
    for path in (own.path, f"/set/{own.id}", "/api/sets/a:b}"):
        assert (await site.call("GET", path))[0] == 404
    await challenges.info(site, third)


async def test_nobody_else_changes_it_and_it_takes_nobody_elses_chart(site):
    own, (theirs, ben) = await OwnSet.create(site, "A"), await make_link(site)
    member = {"challenge": own.links[0]}
    bodies = {"": {"title": "Mine"}, "/add": {"challenges": [theirs]}, "/remove": member}
    bodies |= {"/move": member | {"place": 1}, "/delete": {}, "/series": {}, "/contest": {}, "/reopen": {}}
    for action, body in bodies.items():
        assert (await own.refusal(action, ben, **body))["code"] == "not-host"
    assert "only challenges of yours" in (await own.refusal("/add", challenges=[theirs]))["message"]
    stealing = {"title": "Mine", "challenges": own.links}
    assert (await site.call("POST", "/api/sets", ben["token"], json=stealing))[0] == 400
    assert await site.get("/api/sets", ben["token"]) == {"sets": []}


async def test_changes_from_two_processes_at_once_all_take_effect(serve):
    here, there = await serve(), await serve()
    own = await OwnSet.create(here, "A", "B")
    more = [(await make_link(here, own.maker, files_of(small_chart(n)), title=str(n)))[0] for n in (2, 3)]
    await asyncio.gather(
        own.do("/add", challenges=more[:1]),
        there.post(f"{own.path}/add", own.maker["token"], challenges=more[1:]),
        there.post(f"{own.path}/move", own.maker["token"], challenge=own.links[1], place=1),
        own.do(title="Thaw"),
    )
    titles = await own.titles()
    assert (titles[:2], sorted(titles[2:]), (await own.info())["title"]) == (["B", "A"], ["2", "3"], "Thaw")


async def test_making_it_again_gives_the_same_set(site):
    own = await OwnSet.create(site, "A")
    assert (await site.post("/api/sets", own.maker["token"], title="Winter"))["id"] == own.id
    assert (await OwnSet.create(site, "A")).id != own.id


async def test_pasted_charts_are_published_in_order_or_not_at_all(site):
    own = await OwnSet.create(site)
    good = files_of(*(small_chart(seed).credited(f"No. {seed}", None) for seed in range(3)))
    refusal = await own.refusal("/add", chart=f"{good}\n{write_link(chart_of('aa aa', {'a': 1}))}")
    assert refusal["message"].startswith("Chart 4: ")
    assert await site.get("/api/challenges", own.maker["token"]) == {"challenges": []}
    for _ in range(2):
        await own.do("/add", chart=good)
    assert await own.titles() == ["No. 0", "No. 1", "No. 2"]


async def test_its_limits(serve, monkeypatch):
    site = await serve(max_new_links_per_hour=3)
    monkeypatch.setattr(chart_set, "MOST_CHARTS", 2)
    monkeypatch.setattr(service, "MOST_SETS", 1)
    own = await OwnSet.create(site, "A", "B")
    assert "at most 2 charts" in (await own.refusal("/add", chart=files_of(small_chart(2))))["message"]
    assert len((await site.get("/api/challenges", own.maker["token"]))["challenges"]) == 2
    await site.post(f"/api/challenges/{own.links[0]}/delete", own.maker["token"])
    await own.do("/add", chart=files_of(small_chart(2).credited("C", None)))
    assert await own.titles() == ["B", "C"]

    async def making(guest):
        return (await site.call("POST", "/api/sets", guest["token"], json={"title": "More"}))[1].get("code")

    assert await making(own.maker) == "limit"
    assert [await making(await site.post("/api/guests")) for _ in range(3)] == [None, None, "too-fast"]
    assert (await own.refusal(title="x" * 81))["code"] == "limit"
    assert (await own.refusal(title=" "))["code"] == "bad-text"


async def test_a_visitor_sees_billings_and_their_own_progress_and_no_chart(site, clock):
    own, ana = await OwnSet.create(site, "A", "B", "C", title="<b>Winter</b>"), await site.post("/api/guests")
    await challenges.take(site, clock, own.links[0], "Ana", 30, ana)
    await challenges.start(site, own.links[1], "Ana", ana)

    async def progress(who):
        return [(each["progress"], bool(each["time_ms"])) for each in (await own.info(who))["charts"]]

    assert await progress(ana) == [("solved", True), ("begun", False), ("new", False)]
    assert await progress(None) == [("new", False)] * 3
    shown = await own.info(ana)
    assert (shown["yours"], shown["may_pin"], shown["charts"][0]["chart"]["author"]) == (False, False, "Zoë")
    assert not any(secret in json.dumps(shown) for secret in ("clues", "walls", own.maker["id"]))
    assert 'og:title" content="&lt;b&gt;Winter&lt;/b&gt;' in await site.get(f"/set/{own.id}")


async def test_its_topic_tells_of_its_changes_and_of_its_challenges(site):
    own = await OwnSet.create(site, "A")
    topic, token = f"set:{own.id}", own.maker["token"]
    page = await Subscriber.connect(site, None, topic)
    await own.do(title="Thaw")
    await page.next("changed", topic=topic)
    added = (await own.do("/add", chart=files_of(small_chart(1))))["charts"][1]["id"]
    await page.closed()
    page = await Subscriber.connect(site, None, topic)
    await site.post(f"/api/challenges/{added}/delete", token)
    await page.next("changed", topic=topic)
    assert await own.titles() == ["A"]


async def test_its_title_is_screened_and_an_operator_deletes_a_reported_one(serve, tmp_path):
    (path := tmp_path / "words").write_text("idiot\n")
    site = await serve(word_list=path)
    own, ana, operator = (
        await OwnSet.create(site, "A"),
        await site.post("/api/guests"),
        await operator_of(site),
    )
    assert (await own.refusal(title="Idiot"))["code"] == "bad-text"
    assert "yourself" in (await own.refusal("/report"))["message"]
    await site.post(f"{own.path}/report", ana["token"], reason="spam")
    await own.do(title="Innocent")
    (found,) = (await operator.get("/reports"))["oldest"]
    assert (found["report"]["evidence"]["text"], found["about"]["player"]) == ("Winter", own.maker["id"])
    await operator.post(f"/reports/{found['report']['id']}", action="delete-set")
    assert (await site.call("GET", own.path))[0] == 404
    assert (await operator.logged())[-1] == f"Deleted the set {own.id}"


async def test_it_follows_its_maker_through_a_merge_an_export_and_a_deletion(site, redis):
    own, profile = await OwnSet.create(site, "A"), await site.post("/api/guests")
    await site.post("/api/me", profile["token"], name="Zoë")
    await own.do("/contest")
    await merge(site, own.maker, profile)
    assert (await own.info(profile))["yours"]
    assert await own.closed() == [True]
    assert len((await site.service(Sets).contents(own.id, profile["id"])).challenges) == 1
    assert own.id in json.dumps(await site.get("/api/me/export", profile["token"]))
    await site.post("/api/me/delete", profile["token"])
    assert (await site.call("GET", own.path))[0] == 404
    assert await redis.keys("*:set*") + await redis.keys("*:reserved") == []
