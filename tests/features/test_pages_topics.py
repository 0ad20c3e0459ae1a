"""Whoever reads a page's routes only when its topics say so ends up with what a fresh read gives."""

import asyncio
import random
from contextlib import AsyncExitStack
from datetime import date

import pytest

from stonefall.features.daily.service import Daily
from stonefall.store import keys
from stonefall.store.changes import digest_of
from tests.support import days, links, published
from tests.support.bot import start
from tests.support.console import operator_of
from tests.support.friends import TINY, stock_chart
from tests.support.holds import decide, paste, rated_race
from tests.support.ratings import give_past
from tests.support.topics import Subscriber
from tests.support.waiting import eventually

DAY = "2040-03-05"


class Page:
    """Some of its notices are lost, each with the connection that carried it."""

    def __init__(self, site, guest, path, topics, losses, headers=None):
        self.site, self.token, self.path, self.topics = site, guest["token"], path, topics
        self._losses, self._headers = losses, headers or {}
        self.lost, self.versions = 0, []

    async def __aenter__(self):
        await self._read()
        await self._connect()
        return self

    async def __aexit__(self, *_):
        await self._socket.close()

    async def is_right(self):
        await self._socket.now()
        if self._socket.untaken("changed"):
            self._socket.heard.clear()
            if self._losses.random() < 0.4:
                self.lost += 1
                await self._socket.close()
                await self._connect()
                return False
            await self._read()
        return self.versions[-1] == await self._fetch()

    async def _connect(self):
        self._socket = await Subscriber.connect(self.site, self.token)
        for topic in self.topics:
            assert (await self._socket.subscribe(topic, since=self._read_at))["type"] == "subscribed"

    async def _read(self):
        self._read_at = self.site.store.clock.now()
        if (shown := await self._fetch()) not in self.versions[-1:]:
            self.versions.append(shown)

    async def _fetch(self):
        status, body = await self.site.call(
            "GET", f"/api/{self.path}", self.token, headers=dict(self._headers)
        )
        return status, body | {"now": None}


async def all_end_up_right(pages, after):
    async def keep_up(page):
        try:
            await eventually(page.is_right)
        except (TimeoutError, AssertionError) as error:
            raise AssertionError(f"{page.path} is out of date after {after}") from error

    await asyncio.gather(*map(keep_up, pages))


def drop_nudges(site, losses):
    listener = site.engine.topics._listener
    nudge = listener.nudge
    listener.nudge = lambda: nudge() if losses.random() < 0.5 else None


def hurry(site):
    """The pace of notices has tests of its own."""
    for kind in site.engine.topics._kinds.values():
        object.__setattr__(kind, "gap_s", 0)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3))])
async def test_with_notices_dropped_at_random_every_page_ends_up_right(serve, clock, seed):
    clock.set(f"{DAY}T12:00")
    here, there, losses = await serve(), await serve(), random.Random(seed)
    drop_nudges(here, losses)
    hurry(here)
    ana, ben, cy, dee = [await there.post("/api/guests") for _ in range(4)]
    for guest in (ana, ben, cy):
        await give_past(there, guest)
    operator = await operator_of(there)
    console = f"console:{(await operator.get('/sessions'))['yours']}"
    await days.pin_days(there, "2040-03-06", DAY)
    await days.play(there, clock, "Ana", 100, ana)
    ghost = (await days.ghost_of_daily(there, ana))["id"]
    group = (await there.post("/api/groups", ana["token"], title="Ours"))["id"]
    link, _ = await links.make_link(there, ana)
    own_set = "sets/" + (await there.post("/api/sets", ana["token"], title="Winter", challenges=[link]))["id"]

    async def race_the_ghost():
        await there.post("/api/me", cy["token"], name="Cy")
        await days.finish(there, await links.begin(there, cy, {"source": "ghost", "id": ghost}))

    async def run_the_weeks_chart():
        await stock_chart(there, 0)
        made = await there.post(f"/api/groups/{group}/week/start", ben["token"])
        bot = await there.visit(made["code"], like=ben)
        await bot.seated()
        await days.finish(there, bot)

    async def pass_midnight():
        clock.set("2040-03-06T00:01")

    story = {
        "a new member": lambda: there.post(f"/api/groups/{group}/join", ben["token"], name="Ben"),
        "a group's new name": lambda: there.post(f"/api/groups/{group}/rename", ana["token"], title="New"),
        "a meeting": lambda: there.post(
            f"/api/groups/{group}/meeting", ana["token"], date="2040-03-09", time="20:00", zone="UTC"
        ),
        "a group's tournament": lambda: there.post(
            "/api/tournaments", ben["token"], title="Cup", rounds=[{}], group=group
        ),
        "a daily": lambda: days.play(there, clock, "Ben", 50, ben),
        "a kind of chart": lambda: there.post(f"/api/groups/{group}/week", ana["token"], chart=TINY),
        "the week's chart": run_the_weeks_chart,
        "a ghost's race": race_the_ghost,
        "a link's solve": lambda: links.play(there, clock, link, "Ben", 20, ben),
        "a set's new title": lambda: there.post(f"/api/{own_set}", ana["token"], title="Thaw"),
        "a comment": lambda: there.post(f"/api/challenges/{link}/comments", ben["token"], stars=4),
        "a correction": lambda: published.correct(there, link, ana),
        "a corrected chart's solve": lambda: links.play(there, clock, link, "Cy", 20, cy),
        "a rated race": lambda: rated_race(there, clock, ("Ben", ben), ("Ana", ana), ("Cy", cy)),
        "a new name": lambda: there.post("/api/me", ben["token"], name="Benjamin"),
        "a pin": lambda: days.pin(there, "2040-03-07"),
        "a disqualification": lambda: operator.post(f"/people/{cy['id']}/impose", kind="disqualification"),
        "a deletion": lambda: there.post("/api/me/delete", ben["token"]),
        "midnight": pass_midnight,
    }
    shown = [
        (ana, "daily", [f"day:daily:{DAY}", "me"]),
        (cy, "daily", [f"day:daily:{DAY}", "me"]),
        (dee, f"daily/leaderboard?date={DAY}", [f"times:daily:{DAY}"]),
        (ana, "league", [f"league:daily:{DAY}"]),
        (ana, "ratings", ["ratings", "me"]),
        (ana, f"groups/{group}", [f"group:{group}"]),
        (ana, f"groups/{group}/members", [f"group:{group}"]),
        (ana, f"groups/{group}/week", [f"group:{group}", "me"]),
        (ana, f"groups/{group}/season", [f"group:{group}"]),
        (ana, "groups", ["me"]),
        (ana, f"groups/{group}/meeting", [f"group:{group}"]),
        (ana, f"groups/{group}/tournaments", [f"group-tournaments:{group}"]),
        (ana, "home", ["home"]),
        (dee, own_set, [own_set.replace("sets/", "set:"), "me"]),
        (dee, f"challenges/{link}", [f"challenge:{link}", "me"]),
        (ana, f"challenges/{link}/attempts?revision=1", [f"attempts:{link}", "me"]),
        (ana, f"challenges/{link}/comments", [f"comments:{link}"]),
        (ana, f"challenges/{ghost}", [f"challenge:{ghost}", "me"]),
        (cy, f"challenges/{ghost}", [f"challenge:{ghost}", "me"]),
    ]
    pages = [Page(here, *each, losses) for each in shown]
    for path in ("log", "people", f"calendar?first={DAY}"):
        pages.append(Page(here, dee, f"admin/{path}", [console], losses, operator.headers))
    async with AsyncExitStack() as stack:
        for page in pages:
            await stack.enter_async_context(page)
        for event, happen in story.items():
            await happen()
            await all_end_up_right(pages, event)
    assert [page.path for page in pages if len(page.versions) < 2] == []
    assert sum(page.lost for page in pages) > 5


async def test_the_list_of_rooms_and_the_way_back_to_a_race_keep_up(site):
    hurry(site)
    ana = await site.post("/api/guests")
    async with Page(site, ana, "rooms", ["rooms", "me"], random.Random(1)) as page:

        async def shows(condition):
            async def is_shown():
                return await page.is_right() and condition(page.versions[-1][1])

            await eventually(is_shown)

        code = await site.new_room(public=True)
        host, _ = await site.join(code, "Ana", like=ana), await site.join(code, "Ben")
        await shows(lambda body: [room["racers"] for room in body["rooms"]] == [2])
        await start(host)
        await shows(lambda body: body["yours"] == code)
        await host.act("give_up")
        await shows(lambda body: body["yours"] is None)


@pytest.mark.parametrize(("verdict", "state"), [("accepted", "counted"), ("rejected", "rejected")])
async def test_a_solver_hears_of_their_review_and_nobody_else_does(serve, clock, verdict, state):
    clock.set(f"{DAY}T12:00")
    site = await serve(hold_fast_solves=True)
    await days.pin_days(site, DAY)
    ana, ben = await site.post("/api/guests"), await site.post("/api/guests")
    bot = await days.begin(site, ana, "Ana")
    code = bot.room["code"]
    stranger = await Subscriber.connect(site, ben["token"])
    assert (await stranger.subscribe(f"round:{code}:1"))["type"] == "unsubscribed"
    async with Page(site, ana, f"rooms/{code}/1/review", [f"round:{code}:1"], random.Random(1)) as page:

        async def says(wanted):
            return await page.is_right() and page.versions[-1][1]["state"] == wanted

        await paste(site, bot)
        await eventually(lambda: says("held"))
        await decide(site, bot, verdict)
        await eventually(lambda: says(state))


async def test_reading_a_page_announces_nothing_so_it_cannot_keep_itself_busy(site, clock, redis):
    clock.set(f"{DAY}T12:00")
    await days.pin_days(site, DAY)
    ana = await days.play(site, clock, "Ana")
    ghost = (await days.ghost_of_daily(site, ana))["id"]
    group = (await site.post("/api/groups", ana["token"], title="Ours"))["id"]
    link, _ = await links.make_link(site, ana)
    paths = ["daily", "daily/leaderboard", "league", "ratings", "rooms", "home", "me/around"]
    paths += [
        "groups",
        f"groups/{group}/members",
        f"groups/{group}",
        f"groups/{group}/week",
        f"groups/{group}/season",
        f"challenges/{link}",
        f"challenges/{link}/embedding",
        f"challenges/{link}/attempts",
        f"challenges/{link}/comments",
        f"challenges/{ghost}",
    ]

    async def changes_until(fence):
        site.engine.topics.changed(fence)
        await eventually(lambda: redis.zscore(keys.CHANGES, digest_of(fence)))
        await redis.zrem(keys.CHANGES, digest_of(fence))
        return await redis.zrange(keys.CHANGES, 0, -1, withscores=True)

    async def is_quiet():
        before = await changes_until("before")
        for path in paths:
            await site.get(f"/api/{path}", ana["token"])
        return await changes_until("after") == before

    await eventually(is_quiet)


async def test_a_topic_is_only_for_those_who_may_read_its_subject(site):
    ana, ben = await site.post("/api/guests"), await site.post("/api/guests")
    group = (await site.post("/api/groups", ana["token"], title="Ours"))["id"]
    tomorrow = date.fromordinal(site.service(Daily).today().toordinal() + 1)
    bens = await Subscriber.connect(site, ben["token"])
    for topic, code in {
        f"group:{group}": "not-joined",
        f"day:daily:{tomorrow}": "not-found",
        f"times:daily:{tomorrow}": "not-found",
        "league:weekly:2020-01-06": "not-found",
        "league:daily:0001-01-01": "not-found",
        "round:nonsense": "not-found",
        "console:": "no-identity",
    }.items():
        assert (await bens.subscribe(topic))["code"] == code, topic
    for topic in ("day", "day:daily:soon", "challenge", "challenge:{", "group"):
        assert (await bens.subscribe(topic)).get("code") != "server-fault"

    await site.post(f"/api/groups/{group}/join", ben["token"], name="Ben")
    assert (await bens.subscribe(f"group:{group}"))["type"] == "subscribed"
    await site.post(f"/api/groups/{group}/leave", ben["token"])
    assert await bens.closed() == 1013

    operator = await operator_of(site)
    session = (await operator.get("/sessions"))["yours"]
    console = await Subscriber.connect(site, None, f"console:{session}")
    await operator.post(f"/sessions/{session}/revoke")
    assert await console.closed() == 1013
