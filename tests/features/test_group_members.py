"""The owner's powers, keeping a group after a race, and places."""

import asyncio
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.features.groups.changes import FOLLOW_UP_AFTER_MS, TO_FOLLOW_UP
from stonefall.features.groups.group import Group
from stonefall.features.groups.keeping import OFFERED_FOR_MS
from stonefall.features.groups.service import Groups
from stonefall.features.players.sanctions import Sanction
from stonefall.features.players.service import Players
from stonefall.store.errors import StoreUnavailable
from tests.support.days import pin_days, play
from tests.support.topics import Subscriber
from tests.support.traces import Gate, all_that_is_stored, keys_of


class Club:
    """Ana's group, with Ben and Cy."""

    def __init__(self, site, group, ana):
        self.site, self.id, self.ana, self.path = site, group, ana, f"/api/groups/{group}"

    async def newcomer(self, name):
        guest = await self.site.post("/api/guests")
        await self.site.post(f"/api/groups/{await self.link()}/join", guest["token"], name=name)
        return guest

    async def link(self):
        return (await self.site.service(Groups).read(self.id)).link

    async def do(self, action, by=None, **body):
        return await self.site.post(f"{self.path}/{action}", (by or self.ana)["token"], **body)

    async def refusal(self, action, by=None, **body):
        _, answer = await self.site.call(
            "POST", f"{self.path}/{action}", (by or self.ana)["token"], json=body
        )
        return answer.get("code")

    async def members(self, by=None):
        return await self.site.get(f"{self.path}/members", (by or self.ana)["token"])


@pytest.fixture
async def club(site, clock):
    clock.set("2040-03-05T12:00")
    ana = await site.post("/api/guests")
    club = Club(site, (await site.post("/api/groups", ana["token"], title="Office", name="Ana"))["id"], ana)
    club.ben, club.cy = await club.newcomer("Ben"), await club.newcomer("Cy")
    return club


def names(people):
    return [person["name"] for person in people]


def news(membership):
    return [(item["kind"], *names(item["players"])) for item in membership["news"]]


async def test_only_the_owner_manages_and_can_hand_over(site, club, redis):
    outsider, cy = await site.post("/api/guests"), {"player": club.cy["id"]}
    bodies = {"rename": {"title": "Mine"}, "link": {}, "place": cy | {"to": club.ben["id"]}}
    for action, body in (dict.fromkeys(("remove", "invite", "owner"), cy) | bodies).items():
        assert await club.refusal(action, club.ben, **body) == "not-host"
        assert await club.refusal(action, outsider, **body) == "not-joined"
    for action in ("remove", "invite", "owner"):
        assert await club.refusal(action, player=outsider["id"]) == "not-found"
    assert await club.refusal("remove", player=club.ana["id"]) == "bad-message"
    assert await club.refusal("rename", title=" ") == "bad-text"
    assert await keys_of(redis, outsider["id"]) == []

    await club.do("rename", title="Attic")
    after = await club.do("owner", player=club.cy["id"])
    assert (after["owner"], news(after)) == (club.cy["id"], [("new-owner", "Cy"), ("renamed",)])
    assert (await site.get("/api/groups", club.ben["token"]))["groups"] == {club.id: "Attic"}
    assert await club.refusal("link") == "not-host"


@pytest.mark.parametrize("way_out", ["{path}/leave", "/api/me/delete"])
async def test_the_longest_standing_member_follows_the_owner(site, club, way_out):
    later = [await club.newcomer(name) for name in ("Dee", "Eve", "Fay")]
    for owner, heir in zip([club.ana, club.ben, club.cy, *later], [club.ben, club.cy, *later], strict=False):
        await site.post(way_out.format(path=club.path), owner["token"])
        assert (await club.members(heir))["owner"] == heir["id"]


async def test_a_released_group_is_its_longest_standing_members_and_stays_so(site, clock, redis):
    clock.set("2040-03-05T12:00")
    first, second, third = sorted([await site.post("/api/guests") for _ in range(3)], key=lambda g: g["id"])
    await redis.set("sf:{g:old}:name", "Old")
    for guest, monday in ((second, "2040-03-05"), (third, "2040-02-27")):
        await redis.sadd("sf:{g:old}:members", guest["id"])
        await redis.hset("sf:{g:old}:since", guest["id"], monday)
    assert (await site.get("/api/groups/old", second["token"]))["owner"] == third["id"]
    await site.post("/api/groups/old/join", first["token"])
    await site.post("/api/groups/old/leave", third["token"])
    assert (await site.get("/api/groups/old", first["token"]))["owner"] == second["id"]


async def test_a_replaced_link_and_the_id_give_outsiders_nothing(site, club):
    second = (await club.do("link"))["url"].rpartition("/")[2]
    third = (await club.do("link"))["url"].rpartition("/")[2]
    dee = await site.post("/api/guests")
    for method, tail in (("GET", ""), ("POST", "/join"), ("GET", "/members"), ("POST", "/leave")):
        body = {} if method == "POST" else None
        answers = [
            await site.call(method, f"/api/groups/{link}{tail}", dee["token"], json=body)
            for link in ("nothing", club.id, second, f"{club.id}.", third[:-1])
        ]
        assert answers == answers[:1] * 5
    for link in (club.id, second):
        assert (await site.get(f"/api/groups/{link}", club.ben["token"]))["url"].endswith(third)
    outside = await site.get(f"/api/groups/{third}", dee["token"])
    assert (outside["id"], outside["you"], outside["owner"]) == (club.id, None, None)
    assert (await site.post(f"/api/groups/{third}/join", dee["token"]))["members"] == 4


async def test_a_removed_member_gets_nowhere_until_they_are_invited_back(site, serve, club):
    token = club.ben["token"]
    socket = await Subscriber.connect(await serve(), token, f"group:{club.id}")
    removed = await club.do("remove", player=club.ben["id"])
    assert removed == await club.do("remove", player=club.ben["id"])
    assert (names(removed["removed"]), news(removed)) == (["Ben"], [("removed", "Ben"), ("new-link",)])
    assert (await club.members(club.cy))["removed"] == []
    assert await socket.closed() == 1013
    assert (await (await Subscriber.connect(site, token)).subscribe(f"group:{club.id}"))[
        "code"
    ] == "not-joined"

    await club.do("leave", club.ben)
    routes = [each for each in site.app.router.routes() if each.resource.canonical.startswith("/api/groups/")]
    assert len(routes) > 10
    for link in (club.id, await club.link()):
        for route in (each for each in routes if not each.resource.canonical.endswith("/leave")):
            path = route.resource.canonical.format_map(
                dict.fromkeys(("secret", "key", "code"), "1") | {"id": link}
            )
            for body in ({}, {"title": "Mine"}, {"player": club.ben["id"]}):
                headers = {"Authorization": f"Bearer {token}"}
                async with site.http.request(
                    route.method, site.url + path, headers=headers, json=body
                ) as answer:
                    assert 400 <= answer.status < 500, (route.method, path)
    assert await club.refusal("join", await site.post("/api/guests")) == "not-found"
    assert await site.get("/api/groups", token) == {"groups": {}, "invitations": {}}

    await club.do("invite", player=club.ben["id"])
    assert (await site.get("/api/groups", token))["invitations"] == {club.id: "Office"}
    assert (await site.get(club.path, token))["url"].endswith(club.id)
    assert (await club.do("join", club.ben))["members"] == 3


async def test_a_lost_members_results_count_for_their_new_player(site, clock, club, redis):
    await pin_days(site, "2040-03-05", "2040-03-12", "2040-03-13")
    await play(site, clock, None, 10, club.ben)
    clock.set("2040-03-12T12:00")
    await play(site, clock, None, 30, club.ben)
    await play(site, clock, None, 20, club.ana)
    again = await club.newcomer("Ben")
    await play(site, clock, None, 5, again)
    await site.get(club.path, again["token"])

    place = {"player": club.ben["id"], "to": again["id"]}
    given_away = await club.do("place", **place)
    assert given_away == await club.do("place", **place)
    assert names(given_away["members"]) == ["Ana", "Ben", "Cy"]
    for number in range(12):
        await club.do("rename", title=f"Cover {number}")
    assert ("place-given", "Ben", "Ben") in news(await club.members(club.cy))
    table = await site.get(club.path, again["token"])
    assert [(row["player"], row["time_ms"] // 10_000) for row in table["day"]] == [
        (club.ana["id"], 2),
        (again["id"], 3),
    ]
    assert table["earlier"][0]["winners"] == ["Ben"]
    assert (await site.get("/api/groups", club.ben["token"]))["groups"] == {}

    clock.set("2040-03-13T12:00")
    await play(site, clock, None, 1, club.ben)
    assert (await site.get(club.path, again["token"]))["day"] == []
    (exported,) = (await site.get("/api/me/export", club.ben["token"]))["details"]["places_in_groups"]
    assert exported["place_given_away"] == ["2040-03-12"]
    await site.post("/api/me/delete", club.ben["token"])
    assert (await site.get(club.path, again["token"]))["earlier"][0]["winners"] == []
    stored = await all_that_is_stored(site, redis)
    assert [key for key, text in stored.items() if "{g:" in key and club.ben["id"] in text] == []


async def test_in_a_full_group_the_lost_player_is_removed_first_and_their_place_given_once(
    serve, clock, club
):
    site = club.site = await serve(max_group_members=3)
    await pin_days(site, "2040-03-05", "2040-03-12")
    await play(site, clock, None, 10, club.ben)
    clock.set("2040-03-12T12:00")
    await play(site, clock, None, 30, club.ben)
    assert await club.refusal("join", await site.post("/api/guests")) == "limit"
    await club.do("remove", player=club.ben["id"])
    again = await club.newcomer("Benny")
    await club.do("place", player=club.ben["id"], to=again["id"])
    assert await club.refusal("place", player=club.ben["id"], to=club.cy["id"]) == "not-found"
    table = await site.get(club.path, again["token"])
    assert ([row["name"] for row in table["day"]], table["earlier"][0]["winners"]) == (["Benny"], ["Benny"])


async def test_a_place_does_not_shed_a_sanction(site, club):
    await site.service(Players).sanctions.put(Sanction(club.ben["id"], "disqualification", 0, None))
    assert await club.refusal("place", player=club.ben["id"], to=club.cy["id"]) == "wrong-phase"


async def test_a_removal_is_whole_or_not_at_all_wherever_the_process_dies(site, serve, clock, club, redis):
    groups, heard = site.service(Groups), set()

    async def note(_group, player):
        heard.add(player)

    groups.left.add(note)
    dying = await serve()
    await dying.engine.background.stop()
    dying.service(Groups).left.add(note)
    send, outcomes = dying.store.pipeline.send, set()
    for allowance in range(150):
        guest = await club.newcomer("Dee")
        link = await club.link()
        gate = Gate(dying, allowance, lambda _: True)
        removal = asyncio.create_task(dying.service(Groups).remove(club.ana["id"], club.id, guest["id"]))
        reached = asyncio.create_task(gate.reached.wait())
        await asyncio.wait([removal, reached], return_when=asyncio.FIRST_COMPLETED)
        reached.cancel()
        gate.cut_off()
        (outcome,) = await asyncio.gather(removal, return_exceptions=True)
        assert outcome is None or isinstance(outcome, StoreUnavailable)
        dying.store.pipeline.send = send
        clock.shift_ms += FOLLOW_UP_AFTER_MS + 1
        await groups._changes.follow_up_due()

        is_out = not await groups.is_member(club.id, guest["id"])
        outcomes.add((is_out, outcome is None))
        assert (guest["id"] in heard, link != await club.link()) == (is_out, is_out)
        parts = {key.rpartition(":")[2] for key in await keys_of(redis, guest["id"])}
        assert parts & {"groups", "groups-left"} == {"groups-left" if is_out else "groups"}
        if outcome is None:
            break
    assert outcomes == {(False, False), (True, False), (True, True)}
    assert not await redis.exists(TO_FOLLOW_UP)


async def raced(site, *names):
    code, *racers = await site.race(*names)
    await racers[0].act("end")
    await racers[0].until(lambda: racers[0].phase == "finished")
    return f"/api/rooms/{code}/1/group", *racers


async def test_one_press_keeps_a_group_and_each_of_the_others_accepts_with_one(site, clock, redis):
    path, ana, ben, cy, dee = await raced(site, "Ana", "Ben", "Cy", "Dee")
    stranger = await site.post("/api/guests")
    assert (await site.get(path, ben.token))["offer"] == "keep"
    made = await site.post(path, ben.token, title="Ours")
    group = made["id"]
    assert (made["offer"], (await site.get(path, ana.token))["offer"]) == ("open", "join")
    assert await site.get(path, stranger["token"]) == {"offer": None, "id": None, "title": None}
    assert (await site.call("POST", path, stranger["token"], json={"title": "Mine"}))[0] == 409

    assert (await site.post(f"/api/groups/{group}/leave", dee.token))["invitations"] == {}
    await site.post(path, ana.token, title="Ignored")
    assert (await site.get(path, dee.token))["offer"] is None
    assert (await site.call("POST", path, dee.token, json={"title": "Mine"}))[1]["code"] == "not-joined"
    assert (await site.get(path, ana.token))["offer"] == "invite"
    await site.post(path, ana.token, title="Ignored")
    await site.post("/api/me/delete", dee.token)

    clock.shift_ms += OFFERED_FOR_MS + 1
    assert (await site.get(path, ana.token))["offer"] is None
    assert (await site.get("/api/groups", cy.token))["invitations"] == {group: "Ours"}
    await site.post(f"/api/groups/{group}/join", cy.token)
    listed = await site.get(f"/api/groups/{group}/members", cy.token)
    assert (listed["owner"], names(listed["members"]), listed["invited"]) == (
        ben.id,
        ["Ben", "Ana", "Cy"],
        [],
    )
    assert await keys_of(redis, dee.id) == []


async def test_presses_at_once_on_two_processes_make_one_group(site, serve, redis):
    path, *racers = await raced(site, "Ana", "Ben", "Cy", "Dee")
    sites = [site, await serve()] * 2
    answers = await asyncio.gather(
        *(each.post(path, racer.token, title="Ours") for each, racer in zip(sites, racers, strict=True))
    )
    (group,) = {answer["id"] for answer in answers}
    assert len(await redis.keys("sf:{g:*}:name")) == 1
    assert (await site.get(f"/api/groups/{group}", racers[0].token))["members"] == 4

    for racer in racers:
        await site.post(f"/api/groups/{group}/leave", racer.token)
    assert await redis.keys("sf:{g:*") == []
    assert (await site.post(path, racers[0].token, title="Again"))["id"] != group


async def test_nothing_is_offered_to_one_racer_or_to_those_who_share_a_group(site):
    path, alone = await raced(site, "Ana")
    assert (await site.get(path, alone.token))["offer"] is None
    path, ana, ben = await raced(site, "Ana", "Ben")
    group = await site.post("/api/groups", ana.token, title="Ours")
    assert (await site.get(path, ana.token))["offer"] == "keep"
    await site.post(f"/api/groups/{group['id']}/join", ben.token)
    assert (await site.get(path, ana.token))["offer"] is None


async def test_a_removed_racer_cannot_come_back_through_the_room(site):
    path, ana, ben = await raced(site, "Ana", "Ben")
    group = (await site.post(path, ana.token, title="Ours"))["id"]
    await site.post(f"/api/groups/{group}/remove", ana.token, player=ben.id)
    assert (await site.post(path, ana.token, title="Ours"))["offer"] == "open"
    assert (await site.call("POST", path, ben.token, json={"title": "Ours"}))[1]["code"] == "not-joined"


async def test_a_merged_players_places_pass_to_the_profile(site, club, redis):
    path, racer, host = await raced(site, "Dee", "Eve")
    profile = await club.newcomer("Anna")
    strict = (await site.post("/api/groups", club.ben["token"], title="Strict"))["id"]
    await site.post(f"/api/groups/{strict}/join", club.ana["token"])
    url = (await site.post(f"/api/groups/{strict}/remove", club.ben["token"], player=club.ana["id"]))["url"]
    for old in (club.ana["id"], racer.id):
        await site.service(Players).merging.merge(old, profile["id"])

    after = await club.members(profile)
    assert (after["owner"], names(after["members"])) == (profile["id"], ["Anna", "Ben", "Cy"])
    assert news(after) == [("merged", "Anna")]
    assert (await site.call("GET", f"/api/groups/{url.rpartition('/')[2]}", profile["token"]))[0] == 404
    kept = await site.post(path, host.token, title="Kept")
    assert await site.get(path, profile["token"]) == kept | {"offer": "join"}
    stored = await all_that_is_stored(site, redis)
    assert not any(club.ana["id"] in text or racer.id in text for key, text in stored.items() if "{g:" in key)


PEOPLE = st.sampled_from("abcde")
STEPS = st.sampled_from(["join", "join", "invite", "leave", "remove", "place", "merge", "forget"])


@given(st.lists(st.tuples(STEPS, PEOPLE, PEOPLE), max_size=30))
def test_any_changes_leave_an_owner_and_each_player_in_one_role(steps):
    group = Group("id", "Ours").joined_by("a", date(2040, 1, 1))
    for now, (step, one, other) in enumerate(steps):
        today, are_members = (
            date.fromordinal(date(2040, 1, 1).toordinal() + 4 * now),
            {one, other} <= {*group.members},
        )
        if step == "join" and group.opens_to(one, group.link):
            group = group.joined_by(one, today)
        elif step == "invite":
            group = group.inviting([one])
        elif step == "leave":
            group = group.left_by(one, today, now)
        elif step == "remove" and one in group.members and one != group.owner:
            group = group.removing(one, str(now), today, now)
        elif step == "place" and are_members and one != other:
            group = group.giving_place(one, other, today, now)
        elif step == "merge" and one != other:
            was_in = bool({one, other} & {*group.members})
            was_removed = bool({one, other} & {*group.removed})
            group = group.merging(one, other, now)
            assert group.merging(one, other, now) == group
            assert (other in group.members, other in group.removed) == (was_in, was_removed and not was_in)
            assert one not in group.ties()
        elif step == "forget":
            group = group.forgetting(one, now)
            assert one not in group.ties()
        if not group.members:
            break
        roles = [*group.members, *group.invited, *group.removed]
        assert (group.owner in group.members, len(roles)) == (True, len(set(roles)))


async def test_a_change_that_cannot_be_followed_up_holds_up_no_other(site, clock, club, redis):
    groups, stuck = site.service(Groups), {club.ben["id"], club.cy["id"]}

    async def fail(_group, player):
        if player in stuck:
            raise RuntimeError("stuck")

    groups.left.add(fail)
    for guest in (club.ben, club.cy):
        with pytest.raises(RuntimeError):
            await groups.leave(guest["id"], club.id)
        clock.shift_ms += 1000
    stuck.remove(club.cy["id"])
    clock.shift_ms += FOLLOW_UP_AFTER_MS
    await groups._changes.follow_up_due()
    (left,) = await redis.zrange(TO_FOLLOW_UP, 0, -1)
    assert club.ben["id"] in left.decode()
