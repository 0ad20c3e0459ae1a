"""Lasting links: whose time counts, what stays secret, and what is kept."""

import asyncio
import json
import re
from dataclasses import replace

import pytest

from stonefall.features.challenges.service import Challenges
from stonefall.setter.collection import collection
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.charts import SMALL, chart_of, too_hard
from tests.support.links import begin, make_link, pasted, play, rows
from tests.support.sealing import sealed, settled
from tests.support.traces import keys_of

LOOSE = write_link(chart_of("aa aa"))


async def guests(site, count):
    return [await site.post("/api/guests") for _ in range(count)]


async def info(site, link, guest=None):
    return await site.get(f"/api/links/{link}", guest and guest["token"])


async def test_first_attempts_are_ranked_under_their_players_present_names(site, clock):
    link, _ = await make_link(site, title="Scree", author="Zoë")
    ana, _ = await play(site, clock, link, "Ana", 50), await play(site, clock, link, "Ben", 20)
    await play(site, clock, link, "Ana", guest=ana)
    await site.post("/api/me", ana["token"], name="Anna")

    shown = await info(site, link, ana)
    assert await rows(site, link) == [("Ben", 20), ("Anna", 50)]
    assert (shown["table"]["you"]["rank"], shown["solved"], shown["yours"]) == (2, True, False)
    assert shown["attempt"]["why_practice"] == "seen"
    run = f"/api/rooms/{shown['table']['top'][0]['code']}/1/replay"
    billing = (await site.get(run, ana["token"]))["chart"]
    assert (billing["title"], billing["author"], billing["difficulty"]) == ("Scree", "Zoë", "easy")


async def test_no_time_counts_after_making_racing_watching_pasting_or_a_hint(site, clock):
    link, maker = await make_link(site)
    code, racer = await site.race("Ben")
    assert (await site.get(f"/api/rooms/{code}/stake", maker["token"]))["kind"] is None
    watcher = await site.visit(code)
    await watcher.until(lambda: watcher.drawing)
    await racer.act("give_up")
    paster, hinted, elsewhere = await guests(site, 3)
    await begin(site, paster, pasted())
    bot = await begin(site, hinted, {"source": "link", "id": link})
    await bot.answer(bot.act("hint"), "hint")
    await begin(site, elsewhere, {"source": "link", "id": link})
    bot = await begin(site, elsewhere, pasted())
    await bot.answer(bot.act("hint"), "hint")

    everyone = [maker, vars(racer), vars(watcher), paster, hinted, elsewhere]
    reasons = [(await info(site, link, guest))["attempt"]["why_practice"] for guest in everyone]
    assert reasons == ["seen", "seen", "seen", "seen", "hint", "shown"]
    for guest in everyone:
        await play(site, clock, link, "Someone", guest=guest)
    assert await rows(site, link) == []


async def test_two_devices_share_one_attempt_and_its_clock(serve, clock):
    site, other = await serve(), await serve()
    (link, _), (ana,) = await make_link(site), await guests(site, 1)
    tabs = await asyncio.gather(*(begin(at, ana, {"source": "link", "id": link}) for at in (site, other)))
    assert tabs[0].room["code"] == tabs[1].room["code"]
    clock.shift_ms += 30_000
    assert (await info(other, link, ana))["resumes"]
    await play(other, clock, link, "Ana", 10, ana)
    assert await rows(site, link) == [("Ana", 40)]


async def test_a_maker_has_one_link_to_a_chart_and_another_maker_has_their_own(site, clock):
    (maker,) = await guests(site, 1)
    made = await asyncio.gather(*(make_link(site, maker, title="Scree", author="Zoe") for _ in range(3)))
    link, _ = await make_link(site, maker, write_chart_line(replace(SMALL.chart, author="Zoë")))
    assert {link} == {first for first, _ in made}
    other, _ = await make_link(site, title="Mine")
    ana = await play(site, clock, link, "Ana")
    await play(site, clock, other, "Ana", guest=ana)

    (listed,) = (await site.get("/api/links", maker["token"]))["links"]
    assert (listed["chart"]["title"], listed["chart"]["author"], listed["solvers"]) == ("Scree", "Zoë", 1)
    assert await rows(site, other) == []


async def test_only_the_maker_changes_or_removes_a_link(site, clock, redis):
    (link, maker), (ana,) = await make_link(site, title="Scree", author="Zoë"), await guests(site, 1)
    for path in (f"/api/links/{link}", f"/api/links/{link}/delete"):
        assert (await site.call("POST", path, ana["token"], json={}))[1]["code"] == "not-host"
    await site.post(f"/api/links/{link}", maker["token"], title=" Talus\n")
    bot = await begin(site, ana, {"source": "link", "id": link})
    assert (bot.room["chart"]["title"], bot.room["chart"]["author"]) == ("Talus", None)

    await play(site, clock, link, "Ben")
    assert await site.post(f"/api/links/{link}/delete", maker["token"]) == {"links": []}
    await days.finish(site, bot)
    assert await redis.keys("sf:{link:*") == []
    assert [(await site.call("GET", f"{path}/{link}"))[0] for path in ("/chart", "/api/links")] == [404, 404]


async def test_a_chart_with_several_answers_is_linked_with_a_warning_and_any_answer_counts(site):
    link, _ = await make_link(site, text=LOOSE)
    for guest, marks in zip(await guests(site, 2), ([1, 1, 2, 2], [2, 2, 1, 1]), strict=True):
        bot = await begin(site, guest, {"source": "link", "id": link})
        assert bot.room["chart"]["caveat"] == "several-solutions"
        await bot.stroke(list(enumerate(marks)))
    await settled(site)
    assert len(await rows(site, link)) == 2


@pytest.mark.parametrize(
    ("chart", "cause"),
    [
        (pasted(write_link(chart_of("aa aa", {"a": 1}))), "no solution"),
        (pasted(too_hard()), "too hard to verify"),
        (pasted(SMALL.link.replace("stostone/", "stostone/v:/")), "variant"),
        (pasted(author="a" * 81), "author"),
    ],
    ids=["none", "unverified", "variant", "long-author"],
)
async def test_an_unusable_chart_gets_no_link(serve, redis, chart, cause):
    site = await serve(verify_ms=200 if "hard" in cause else 50_000)
    (guest,) = await guests(site, 1)
    status, refusal = await site.call("POST", "/api/links", guest["token"], json={"chart": chart})
    assert (status, cause in refusal["message"], await redis.keys("*link*")) == (400, True, [])


async def test_a_player_and_an_address_can_store_only_so_many_links(serve):
    site = await serve(max_links_per_player=1, max_new_links_per_hour=2)
    ana, ben, cy = await guests(site, 3)

    async def refusal(guest, text):
        _, answer = await site.call("POST", "/api/links", guest["token"], json={"chart": pasted(text)})
        return answer.get("code")

    tries = [(ana, SMALL.link), (ana, LOOSE), (ana, SMALL.link), (ben, LOOSE), (cy, LOOSE)]
    assert [await refusal(*one) for one in tries] == [None, "limit", None, None, "too-fast"]


async def test_links_to_two_charts_look_the_same_and_looking_starts_no_clock(site, clock):
    (ana,) = await guests(site, 1)
    seen = []
    for text in (LOOSE, write_link(chart_of("ab ab"))):
        link, _ = await make_link(site, text=text, title='<b>"{{ title }}"')
        pages = [await site.get(f"/chart/{link}", ana["token"]), await info(site, link, ana)]
        seen.append(json.dumps(pages).replace(link, "ID"))
        assert (pages[1]["resumes"], pages[1]["attempt"]["practice"]) == (False, False)
    assert seen[0] == seen[1]
    assert re.search("<title>(.*)</title>", pages[0])[1] == "&lt;b&gt;&#34;{{ title }}&#34; · Stonefall"


async def test_a_rows_room_gives_nothing_to_someone_who_has_not_solved_the_chart(site, clock):
    (link, _), (ana,) = await make_link(site), await guests(site, 1)
    await play(site, clock, link, "Ben")
    room = f"/api/rooms/{(await info(site, link))['table']['top'][0]['code']}"
    ways = [("GET", ""), ("GET", "/1/chart"), ("POST", "/1/link"), ("GET", "/1/replay")]
    ways += [("GET", "/1/analysis")]
    statuses = [(await site.call(method, room + path, ana["token"]))[0] for method, path in ways]
    assert statuses == [404, 404, 404, 409, 409]


async def test_a_races_chart_is_linked_only_by_those_who_could_export_it(site):
    code = await site.new_room()
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")

    async def statuses():
        return [(await site.call("POST", f"/api/rooms/{code}/1/link", bot.token))[0] for bot in (ana, ben)]

    assert await statuses() == [409, 409]
    await ana.send("start")
    await ana.seated()
    assert await statuses() == [409, 409]
    await ana.stroke(SMALL.changes)
    assert await statuses() == [200, 409]


async def test_a_link_warns_of_todays_daily_and_the_collection_and_says_nothing_of_tomorrows(site, clock):
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-06")
    link, maker = await make_link(site)
    built_in, _ = await make_link(site, text=write_link(collection()["pebble"]))
    assert [(await info(site, one))["stake"] for one in (link, built_in)] == [None, "collection"]
    clock.set("2040-03-06T12:00")
    assert [(await info(site, link, guest))["stake"] for guest in (None, maker)] == ["daily", None]
    running = await days.begin(site, await site.post("/api/guests"), "Ana")
    assert (await site.call("POST", f"/api/rooms/{running.room['code']}/1/link", running.token))[0] == 409


async def test_racing_a_ghost_of_a_link_is_an_attempt_at_the_link_while_it_lasts(site, clock):
    link, _ = await make_link(site)
    ana = await play(site, clock, link, "Ana", 30)
    code = (await info(site, link, ana))["table"]["you"]["code"]
    ghost = (await site.post(f"/api/rooms/{code}/1/ghost", ana["token"]))["id"]
    await days.finish(
        site, await begin(site, await site.post("/api/guests"), {"source": "ghost", "id": ghost})
    )
    assert await rows(site, link) == [("Anonymous", 0), ("Ana", 30)]
    await site.service(Challenges).remove(link)
    assert (await site.get(f"/api/ghosts/{ghost}"))["attempt"]["kind"] == "ghost"


async def test_deleting_a_profile_takes_its_times_and_its_links(site, clock, redis):
    link, maker = await make_link(site)
    ana, _ = await play(site, clock, link, "Ana"), await play(site, clock, link, "Ben", 10)
    assert (await site.get("/api/me/export", maker["token"]))["links"] == [link]
    await site.post("/api/me/delete", ana["token"])
    assert (await rows(site, link), await redis.hlen(f"sf:{{link:{link}}}:runs")) == ([("Ben", 10)], 1)
    await site.post("/api/me/delete", maker["token"])
    for pattern in (link, ana["id"], maker["id"]):
        assert await keys_of(redis, pattern) == []


async def test_a_link_outlasts_sealing_a_restore_and_its_rooms(serve, clock, redis, tmp_path):
    site = await serve(seal_after_ms=0)
    link, _ = await make_link(site, title="Scree", author="Zoë")
    ana = await play(site, clock, link, "Ana", 30)
    before = await info(site, link, ana)
    code = before["table"]["you"]["code"]
    await sealed(site, code)
    await site.store.backups.write(tmp_path / "backup")
    await site.store.backups.restore(tmp_path / "backup", replace=True)

    assert (await site.get(f"/api/rooms/{code}/1/chart", ana["token"]))["author"] == "Zoë"
    assert {await redis.pttl(key) for key in await redis.keys(f"*{link}*")} == {-1}
    await redis.delete(*await redis.keys(f"sf:{{{code}}}:*"))
    assert await info(site, link, ana) == before
    await play(site, clock, link, "Ben", 10)
    assert await rows(site, link) == [("Ben", 10), ("Ana", 30)]


async def test_a_links_author_is_on_a_friends_ghost_replay_and_copy_until_its_maker_is_deleted(site, clock):
    link, maker = await make_link(site, title="Scree", author="Zoë")
    ana = await play(site, clock, link, "Ana", 30)
    path = f"/api/rooms/{(await info(site, link, ana))['table']['you']['code']}/1"
    ghost = await site.post(f"{path}/ghost", ana["token"])

    async def authors():
        shown = [
            await site.get(each, ana["token"]) for each in (f"/api/ghosts/{ghost['id']}", f"{path}/replay")
        ]
        copy = await site.get(f"{path}/chart", ana["token"])
        return [*(each["chart"]["author"] for each in shown), copy.get("author")]

    assert await authors() == ["Zoë"] * 3
    await site.post("/api/me/delete", maker["token"])
    assert await authors() == [None] * 3
