"""A group's meeting and its calendar addresses, over HTTP."""

import asyncio
import json
from datetime import UTC, datetime

import pytest
import recurring_ical_events
from icalendar import Calendar

from stonefall.features.groups.service import Groups
from stonefall.features.players.service import Players
from tests.support.topics import Subscriber
from tests.support.waiting import eventually

PLAN = {"date": "2040-03-09", "time": "20:00", "zone": "Europe/Berlin"}


class Club:
    def __init__(self, site, group, ana, ben):
        self.site, self.id, self.ana, self.ben = site, group, ana, ben
        self.path = f"/api/groups/{group}"

    async def do(self, action, who=None, **body):
        return await self.site.post(f"{self.path}/{action}", (who or self.ana)["token"], **body)

    async def refusal(self, action, who=None, **body):
        return (await self.site.call("POST", f"{self.path}/{action}", (who or self.ana)["token"], json=body))[
            1
        ]

    async def shown(self, who=None):
        return await self.site.get(f"{self.path}/meeting", (who or self.ben)["token"])

    async def address(self, who, **body):
        return (await self.do("calendar", who, **body))["calendar_url"]

    async def events(self, url):
        """As a calendar app gets them. None if the address is dead."""
        async with self.site.http.get(url) as answer:
            if answer.status == 404:
                return None
            assert answer.content_type == "text/calendar"
            return list(recurring_ical_events.of(Calendar.from_ical(await answer.read())).all())


@pytest.fixture
async def club(site, clock):
    clock.set("2040-03-05T12:00")
    ana, ben = await site.post("/api/guests"), await site.post("/api/guests")
    club = Club(
        site, (await site.post("/api/groups", ana["token"], title="Club", name="Ana"))["id"], ana, ben
    )
    await club.do("join", ben, name="Ben")
    await club.do("meeting", **PLAN)
    return club


def starts(shown):
    return [f"{datetime.fromtimestamp(each['starts_at'] / 1000, UTC):%m-%d %H}" for each in shown["upcoming"]]


async def test_a_meeting_is_the_next_until_it_has_ended(site, club, clock):
    assert starts(await club.shown()) == ["03-09 19", "03-16 19", "03-23 19", "03-30 18", "04-06 18"]
    clock.set("2040-03-09T19:59")
    assert starts(await club.shown())[0] == "03-09 19"
    clock.set("2040-03-09T20:01")
    assert starts(await club.shown())[0] == "03-16 19"
    (on_home_page,) = (await site.get("/api/home", club.ben["token"]))["groups"]
    assert on_home_page["meeting_at"] == (await club.shown())["upcoming"][0]["starts_at"]


async def test_members_hear_of_a_change_and_their_calendars_follow_it(site, club):
    url = await club.address(club.ben)
    bens = await Subscriber.connect(site, club.ben["token"], f"group:{club.id}")
    await club.do("meeting", **PLAN | {"time": "21:15", "every_weeks": 2})
    await bens.next("changed")
    await club.do("rename", title="Night owls")
    first, second, *_ = await club.events(url)
    assert [f"{each.start:%d %H:%M}" for each in (first, second)] == ["09 20:15", "23 20:15"]
    assert (first["summary"], first["url"]) == ("Night owls", f"{site.url}/groups/{club.id}")
    await club.do("meeting/cancel")
    assert (await club.events(url), (await club.shown())["meeting"]) == ([], None)


async def test_only_the_owner_sets_it_and_only_members_see_it(site, club):
    stranger = await site.post("/api/guests")
    assert (await club.refusal("meeting", club.ben, **PLAN))["code"] == "not-host"
    assert (await club.refusal("meeting/cancel", club.ben))["code"] == "not-host"
    assert (await club.refusal("calendar", stranger))["code"] == "not-joined"
    assert (await site.call("GET", f"{club.path}/meeting", stranger["token"]))[1]["code"] == "not-joined"
    assert await club.events(f"{site.url}/calendars/{club.id}/{club.ben['id']}.ics") is None


async def test_a_bad_plan_is_refused_with_its_cause_and_the_old_one_stays(club):
    before = (await club.shown())["meeting"]
    for change, cause in [
        ({"zone": "localtime"}, "time zone"),
        ({"zone": "Europe"}, "time zone"),
        ({"date": "2040-02-30"}, "no such date"),
        ({"date": "9999-12-31"}, "within a year"),
        ({"time": "24:00"}, "time"),
        ({"every_weeks": 0}, "every_weeks"),
        ({"minutes": 721}, "minutes"),
    ]:
        refusal = await club.refusal("meeting", **PLAN | change)
        assert (refusal["code"], cause in refusal["message"]) == ("bad-message", True), refusal
    assert (await club.shown())["meeting"] == before


async def test_each_member_has_one_address_until_they_replace_it(site, club):
    assert (await club.shown())["calendar_url"] is None
    (old,) = set(await asyncio.gather(*(club.address(club.ben) for _ in range(3))))
    anas, new = await club.address(club.ana), await club.address(club.ben, replace=True)
    assert [bool(await club.events(url)) for url in (old, anas, new)] == [False, True, True]
    export = await site.get("/api/me/export", club.ben["token"])
    assert export["details"]["calendars"] == [club.id]
    assert new.rpartition("/")[2].removesuffix(".ics") not in json.dumps(export)


@pytest.mark.parametrize("way", ["left", "removed", "deleted", "place given away"])
async def test_an_address_dies_with_its_membership(site, club, redis, way):
    url, anas, ben = await club.address(club.ben), await club.address(club.ana), club.ben
    if way == "left":
        await club.do("leave", ben)
        await club.do("join", ben)
    elif way == "removed":
        await club.do("remove", player=ben["id"])
    elif way == "deleted":
        await site.post("/api/me/delete", ben["token"])
    else:
        await club.do("join", new := await site.post("/api/guests"), name="Ben")
        await club.do("place", player=ben["id"], to=new["id"])

    async def is_gone():
        return await redis.hkeys(f"sf:{{g:{club.id}}}:calendars") == [club.ana["id"].encode()]

    await eventually(is_gone)
    assert (await club.events(url), bool(await club.events(anas))) == (None, True)


async def test_it_is_dead_even_if_the_process_that_removed_them_died(site, club, monkeypatch):
    url = await club.address(club.ben)

    async def nothing(*_):
        pass

    monkeypatch.setattr(site.service(Groups).left, "run", nothing)
    await club.do("remove", player=club.ben["id"])
    assert await club.events(url) is None


async def test_an_address_outlasts_a_merge_of_profiles(site, club):
    url, profile = await club.address(club.ben), await site.post("/api/guests")
    await site.post("/api/me", profile["token"], name="Ben")
    await site.service(Players).merging.merge(club.ben["id"], profile["id"])
    assert ((await club.shown(profile))["calendar_url"], bool(await club.events(url))) == (url, True)


async def test_the_last_member_takes_the_meeting_along(club, redis):
    await club.address(club.ben)
    await club.do("leave", club.ana)
    await club.do("leave", club.ben)
    assert await redis.exists(*(f"sf:{{g:{club.id}}}:{part}" for part in ("meeting", "calendars"))) == 0
