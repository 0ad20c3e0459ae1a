"""A challenge's chart in another site's page."""

from datetime import timedelta

import pytest

from stonefall.app import make_app
from stonefall.features.daily.service import Daily
from stonefall.puzzle.marks import DARK, UNDECIDED
from stonefall.settings import Settings
from tests.support import days
from tests.support.challenges import take
from tests.support.charts import SMALL
from tests.support.embeds import embedded, shown
from tests.support.friends import Friends
from tests.support.links import make_link
from tests.support.merging import merge
from tests.support.published import FIXED, correct
from tests.support.tournament import Event


async def verdict(site, link, marks=SMALL.answer, version=None):
    body = {"version": version or SMALL.chart.fingerprint(), "marks": marks}
    return await site.call("POST", f"/api/embed/{link}/verdict", json=body)


async def turn(site, link, guest, is_on=True):
    return await site.call("POST", f"/api/challenges/{link}/embedding", guest["token"], json={"is_on": is_on})


async def statuses(site, link):
    return (await shown(site, link))[0], (await verdict(site, link))[0]


async def was_shown(site, link):
    return (await site.get(f"/api/challenges/{link}/embedding"))["was_shown"]


async def test_only_its_maker_turns_it_on_and_the_table_says_so_from_then_on(site):
    link, maker = await make_link(site, title="Cairn", author="Ana")
    assert (await turn(site, link, await site.post("/api/guests")))[1]["code"] == "not-host"
    await turn(site, link, maker, is_on=False)
    assert (await statuses(site, link), await was_shown(site, link)) == ((404, 404), False)
    assert (await turn(site, link, maker))[1]["url"].endswith(f"/embed/{link}")
    billing = (await shown(site, link))[1]["chart"]["billing"]
    assert (billing["title"], billing["author"], await was_shown(site, link)) == ("Cairn", "Ana", True)
    await turn(site, link, maker, is_on=False)
    assert (await statuses(site, link), await was_shown(site, link)) == ((404, 404), True)


async def test_the_verdict_is_true(site):
    link, _ = await embedded(site)
    nearly = [UNDECIDED if mark != DARK else mark for mark in SMALL.answer]
    right, wrong, partial = [
        (await verdict(site, link, marks))[1] for marks in (SMALL.answer, [DARK] * 16, nearly)
    ]
    assert [(each["solved"], bool(each["faults"])) for each in (right, wrong, partial)] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    assert partial["landing"] == right["landing"] != wrong["landing"]


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ([1] * 15, "16 slots, and not 15"),
        ([9] * 16, "and not 9"),
        ([-1] * 16, "and not -1"),
        (["a"] * 16, "marks"),
    ],
)
async def test_a_board_that_does_not_fit_is_refused(site, marks, cause):
    status, answer = await verdict(site, (await embedded(site))[0], marks)
    assert (status, cause in answer["message"]) == (400, True)


async def test_it_has_no_identity_and_leaves_nothing(site, redis):
    link, maker = await embedded(site)
    before, body = set(await redis.keys()), {"version": SMALL.chart.fingerprint(), "marks": SMALL.answer}
    asked = [("GET", f"/embed/{link}"), ("GET", "/embed/none"), ("GET", f"/embed/{link}/more")]
    asked += [("GET", "/api/lesson"), ("POST", f"/api/embed/{link}/verdict")]
    for headers in ({}, {"Cookie": f"stonefall={maker['token']}"}, {"Authorization": "Bearer broken"}):
        found = []
        for method, path in asked:
            async with site.http.request(method, site.url + path, json=body, headers=headers) as response:
                found.append((response.status, response.headers.get("Set-Cookie")))
        assert found == [(status, None) for status in (200, 404, 404, 200, 200)]
    assert [key for key in set(await redis.keys()) - before if b"{" in key] == []


async def test_no_other_page_may_be_framed(site):
    link, _ = await embedded(site)
    paths = {
        route.resource.canonical for route in make_app(Settings()).router.routes() if route.method == "GET"
    }
    pages, framed = 0, []
    for path in sorted(path for path in paths if not path.startswith("/api/")):
        async with site.http.get(site.url + path.replace("{id}", link)) as response:
            if response.content_type == "text/html":
                pages += 1
                framed += [path] * (
                    "frame-ancestors 'none'" not in response.headers["Content-Security-Policy"]
                )
    assert (framed, pages > 20) == (["/embed/{id}"], True)


async def test_it_closes_while_its_chart_is_under_embargo(site):
    link, maker = await embedded(site)
    window = {"closes_at": site.store.clock.now() + 3_600_000, "duration_s": 600}
    contest = await Event.create(site, {"chart": SMALL.link}, window=window)
    assert await statuses(site, link) == (200, 200)
    for step, body in (("enter", {"name": "Ana"}), ("start-clock", {}), ("open", {"round": 1})):
        await contest.do(step, maker, **body)
    assert await statuses(site, link) == (409, 409)
    assert "chart" not in (await shown(site, link))[1]
    assert "racing" in (await site.get(f"/api/challenges/{link}/embedding", maker["token"]))["why_not"]


async def test_it_closes_only_on_the_day_when_its_chart_is_the_daily(site, clock):
    link, _ = await embedded(site)
    await days.pin(site, (site.service(Daily).today() + timedelta(days=1)).isoformat())
    found = []
    for _ in range(3):
        found.append(await statuses(site, link))
        clock.shift_ms += 86_400_000
    assert found == [(200, 200), (409, 409), (200, 200)]


async def test_a_runner_cannot_embed_the_chart_of_someone_elses_table(site, clock):
    link, maker = await make_link(site)
    ben = await take(site, clock, link, "Ben", 30)
    passed_on = (await site.post(f"/api/rooms/{ben.room['code']}/1/ghost", ben.token))["id"]
    assert passed_on != link
    assert (await turn(site, passed_on, vars(ben)))[0] == 409
    assert not await was_shown(site, passed_on)
    await turn(site, link, maker)
    assert (await was_shown(site, passed_on), (await shown(site, passed_on))[0]) == (True, 404)


async def test_the_weeks_chart_cannot_be_embedded(site, clock):
    friends = await Friends().gather(site, clock, "Owner", "Ben")
    await friends.run("Ben", 60)
    link = (await friends.get("Owner", "week"))["challenge"]
    assert (await turn(site, link, friends.guests["Owner"]))[1]["code"] == "not-host"
    assert await statuses(site, link) == (404, 404)


async def test_it_follows_a_merge_and_goes_with_its_maker(site):
    link, maker = await embedded(site)
    profile = await site.post("/api/guests")
    await site.post("/api/me", profile["token"], name="Ana")
    await merge(site, maker, profile)
    assert await statuses(site, link) == (200, 200)
    assert (await site.get("/api/me/export", profile["token"]))["details"]["embedded challenges"] == {
        link: True
    }
    await site.post("/api/me/delete", profile["token"])
    assert await statuses(site, link) == (404, 404)


async def test_it_shows_the_present_revision_and_judges_no_other(site):
    link, maker = await embedded(site)
    await correct(site, link, maker, note="A number was wrong.")
    version = (await shown(site, link))[1]["chart"]["version"]
    assert (await verdict(site, link))[1]["code"] == "bad-version"
    assert (await verdict(site, link, FIXED.answer, version))[1]["solved"]
    assert await was_shown(site, link)
