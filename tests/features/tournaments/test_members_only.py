"""A tournament or a contest that is for one group."""

import re

import pytest

from stonefall.features.players.service import Players
from stonefall.features.tournaments import FEATURE
from stonefall.features.tournaments.notices import KINDS_BY_CODE
from tests.support.holds import paste
from tests.support.topics import Subscriber
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import eventually


class Club:
    """Ana owns it, and Ben makes its tournaments."""

    @classmethod
    async def found(cls, site):
        club = cls()
        club.site, club.ana = site, await site.post("/api/guests")
        club.id = (await site.post("/api/groups", club.ana["token"], title="Club", name="Ana"))["id"]
        club.ben, club.cy = await club.newcomer("Ben"), await club.newcomer("Cy")
        return club

    async def do(self, action, who=None, **body):
        return await self.site.post(f"/api/groups/{self.id}/{action}", (who or self.ana)["token"], **body)

    async def newcomer(self, name):
        await self.do("join", guest := await self.site.post("/api/guests"), name=name)
        return guest

    async def event(self, *entrants, rounds=(OWN, OWN), **body):
        body |= {"title": "Secret cup", "rounds": rounds, "group": self.id}
        made = await self.site.post("/api/tournaments", self.ben["token"], **body)
        event = Event(self.site, made["code"], self.ben, made["host_url"])
        for guest in entrants:
            await event.do("enter", guest)
        return event

    async def contest(self, *entrants):
        window = {"closes_at": self.site.store.clock.now() + 3_600_000, "duration_s": 600}
        return await self.event(*entrants, rounds=[OWN], window=window)

    async def listed(self):
        return (await self.site.get(f"/api/groups/{self.id}/tournaments", self.ana["token"]))["tournaments"]


@pytest.fixture
async def club(site):
    return await Club.found(site)


async def presences(event, who):
    return {each["name"]: each["presence"] for each in (await event.page(who))["entrants"]}


async def assert_gets_nowhere(site, event, token):
    own = [route for route in FEATURE.routes if route.path.startswith("/api/tournaments/{code}")]
    assert len(own) > 25
    for route in own:
        status, answer = await site.call(route.method, route.path.format(code=event.code), token, json={})
        assert (status, "only for the members" in answer["message"]) == (404, True), route.path
    subscriber = await Subscriber.connect(site, token)
    for kind in KINDS_BY_CODE:
        assert (await subscriber.subscribe(f"{kind}:{event.code}"))["type"] == "unsubscribed"
    assert await site.get("/api/tournaments?yours", token) == {"public": [], "yours": []}


async def test_an_outsider_gets_nothing_by_any_route_page_or_topic(serve, club):
    event, site = await club.event(club.cy), await serve()
    for token in (None, (await site.post("/api/guests"))["token"]):
        await assert_gets_nowhere(site, event, token)
    assert (await site.call("GET", f"/api/groups/{club.id}/tournaments", token))[1]["code"] == "not-joined"
    outsider = await Subscriber.connect(site, token)
    assert (await outsider.subscribe(f"group-tournaments:{club.id}"))["type"] == "unsubscribed"
    for page in ("", "/stage", "/manage"):
        async with site.http.get(f"{site.url}/t/{event.code}{page}") as answer:
            assert (answer.status, re.search("Secret cup", await answer.text())) == (200, None)


async def test_only_a_member_makes_one_and_it_is_never_public(site, club):
    body, stranger = {"title": "Cup", "rounds": [OWN], "group": club.id}, await site.post("/api/guests")
    for token, more, code in [
        (None, {}, "no-identity"),
        (stranger["token"], {}, "not-joined"),
        (club.ben["token"], {"public": True}, "bad-message"),
    ]:
        assert (await site.call("POST", "/api/tournaments", token, json=body | more))[1]["code"] == code
    assert await club.listed() == []
    event = await club.event()
    assert "home page" in (await event.refusal("programme", public=True))["message"]
    assert (await event.refusal("programme", group=None))["code"] == "bad-message"


async def test_the_groups_list_keeps_up_and_a_copy_is_for_the_group_too(site, club):
    anas = await Subscriber.connect(site, club.ana["token"], f"group-tournaments:{club.id}")
    event = await club.event()
    await anas.next("changed")
    copy = Event(site, (await event.do("copy"))["code"], club.ben)
    assert [each["code"] for each in await club.listed()] == [copy.code, event.code]
    await copy.do("finish")
    assert [(each["code"], each["group"]) for each in await club.listed()] == [
        (event.code, club.id),
        (copy.code, club.id),
    ]
    await event.do("delete")
    assert [each["code"] for each in await club.listed()] == [copy.code]


async def test_a_removed_member_loses_their_seat_and_their_sockets(site, club):
    dee = await club.newcomer("Dee")
    event = await club.event(club.ana, club.cy)
    room = (await event.do("next", round=1))["round"]["rooms"][0]
    racer, watcher = await event.seat(club.cy), await site.visit(room, like=dee)
    await club.do("remove", player=club.cy["id"])
    following = await Subscriber.connect(site, dee["token"], f"tournament-live:{event.code}")
    await club.do("leave", dee)
    for socket in (racer, watcher, following):
        await socket.closed()
    for guest in (club.cy, dee):
        await assert_gets_nowhere(site, event, guest["token"])
        assert (await site.call("GET", f"/api/rooms/{room}", guest["token"]))[0] == 404
    assert await presences(event, club.ana) == {"Ana": "in", "Cy": "withdrawn"}
    await event.do("end", round=1)
    await eventually(lambda: has_ended(event))
    assert await (await site.connect(room)).closed() == 4404
    assert (await site.call("GET", f"/api/rooms/{room}/1/replay"))[0] == 404
    assert (await site.call("GET", f"/api/rooms/{room}/1/replay", club.ben["token"]))[0] == 200


async def test_a_removed_members_held_solve_can_still_be_judged(serve):
    club = await Club.found(await serve(hold_fast_solves=True, **QUICK))
    event = await club.event(club.ana, club.cy)
    await event.do("next", round=1)
    await paste(club.site, await event.seat(club.cy))
    await club.do("remove", player=club.cy["id"])
    await event.do("end", round=1)
    assert (await event.reviewed(club.cy))["state"] == "held"
    assert club.cy["id"] in str(await event.do("replay", **await event.naming(club.cy)))
    await event.judge(club.cy, "accepted")
    assert (await event.page(club.ana))["standings"][0]["name"] == "Cy"


async def has_ended(event):
    return (await event.status(event.host))["phase"] != "racing"


async def test_an_entry_that_crosses_a_removal_does_not_stay(site, club, monkeypatch):
    event = await club.event()
    store = site.service(FEATURE.service).store
    link = store.link

    async def link_after_removal(*arguments):
        await club.do("remove", player=club.cy["id"])
        await link(*arguments)

    monkeypatch.setattr(store, "link", link_after_removal)
    await event.do("enter", club.cy)
    assert await presences(event, club.ana) == {}


async def test_the_owner_takes_over_from_a_host_who_leaves_whose_title_still_goes_with_them(site, club):
    event = await club.event(club.cy)
    await club.do("leave", club.ben)
    programme = await event.programme(club.ana)
    assert [host["name"] for host in programme["hosts"]] == ["Ana"]
    assert programme["host_url"] != event.host_url
    await site.post("/api/me/delete", club.ben["token"])
    assert [(each["title"], each["is_host"]) for each in await club.listed()] == [("Tournament", True)]


async def test_leaving_and_coming_back_gives_no_second_go_at_a_contest(site, club):
    event = await club.contest(club.cy)
    attempt = (await event.do("start-clock", club.cy))["you"]["attempt"]
    room = (await event.do("open", club.cy, round=1))["code"]
    racer = await site.visit(room, like=club.cy)
    await club.do("leave", club.cy)
    await racer.closed()
    await club.do("join", club.cy)
    await event.do("enter", club.cy)
    assert (await event.do("start-clock", club.cy))["you"]["attempt"]["ends_at"] == attempt["ends_at"]
    assert (await event.do("open", club.cy, round=1))["code"] == room
    await (await site.visit(room, like=club.cy)).seated()


@pytest.mark.parametrize("way", ["place", "merge"])
async def test_a_members_new_player_goes_on_with_their_entry(site, club, way):
    event = await club.contest(club.cy)
    attempt = (await event.do("start-clock", club.cy))["you"]["attempt"]
    new = await club.newcomer("Cy")
    if way == "place":
        await club.do("place", player=club.cy["id"], to=new["id"])
    else:
        await site.service(Players).merging.merge(club.cy["id"], new["id"])
    assert (await event.status(new))["you"]["attempt"] == attempt
    assert await presences(event, new) == {"Cy": "in"}


async def test_a_group_that_ends_takes_along_what_has_not_begun(club, redis):
    event = await club.event(club.cy)
    for guest in (club.ben, club.cy, club.ana):
        await club.do("leave", guest)
    assert await redis.keys(f"*{event.code}*") == await redis.keys(f"*{club.id}*tournaments") == []
