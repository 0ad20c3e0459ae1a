import asyncio

import pytest

from stonefall.features.groups.changes import MAX_GROUPS
from tests.support.days import pin_days, play
from tests.support.traces import keys_of


@pytest.fixture
async def guest(site, clock):
    clock.set("2040-03-05T12:00")
    return await site.post("/api/guests")


async def test_a_group_has_its_own_day_and_week(site, clock, guest):
    group = f"/api/groups/{(await site.post('/api/groups', guest['token'], title='=Office'))['id']}"
    ben = await site.post("/api/guests")
    assert (await site.get(group, ben["token"]))["week"] == []
    await site.post(f"{group}/join", ben["token"], name="Ben")
    await play(site, clock, "Ana", 20, guest)
    await play(site, clock, "Ben", 10, ben)
    await play(site, clock, "Stranger", 1)
    clock.set("2040-03-06T12:00")
    await play(site, clock, "Ben", 10, ben)

    table = await site.get(group, guest["token"])
    assert (table["title"], [row["name"] for row in table["day"]]) == ("=Office", ["Ben"])
    assert [(row["name"], row["points"], row["solved"]) for row in table["week"]] == [
        ("Ben", 3, 2),
        ("Ana", 1, 1),
    ]
    clock.set("2040-03-12T00:01")
    assert [row["points"] for row in (await site.get(group, guest["token"]))["week"]] == [0, 0]
    for member in (guest, ben):
        await site.post(f"{group}/leave", member["token"])
    assert (await site.call("GET", group, ben["token"]))[0] == 404


async def test_a_full_group_and_a_player_with_too_many_are_told_the_limit(serve, guest):
    site = await serve(max_group_members=1)
    ids = [(await site.post("/api/groups", guest["token"], title=f"G{n}"))["id"] for n in range(MAX_GROUPS)]
    status, body = await site.call("POST", "/api/groups", guest["token"], json={"title": "One more"})
    assert (status, body["message"]) == (413, "You can be in 20 groups. Leave one first.")
    other = await site.post("/api/guests")
    status, body = await site.call("POST", f"/api/groups/{ids[0]}/join", other["token"])
    assert (status, "full at 1 member" in body["message"]) == (413, True)
    assert (await site.get("/api/groups", other["token"]))["groups"] == {}
    assert (await site.get("/api/me", guest["token"]))["groups"] == sorted(ids)


async def test_joins_at_the_same_instant_do_not_pass_the_limit(serve, guest):
    site = await serve(max_group_members=3)
    group = f"/api/groups/{(await site.post('/api/groups', guest['token'], title='Few'))['id']}"
    others = [await site.post("/api/guests") for _ in range(8)]
    answers = await asyncio.gather(*(site.call("POST", f"{group}/join", other["token"]) for other in others))
    admitted = sum(status == 200 for status, _ in answers)
    assert len((await site.get(group, guest["token"]))["week"]) == 1 + admitted <= 3


async def test_a_finished_week_keeps_its_winner_whoever_joins_or_leaves(site, clock, guest, redis):
    await pin_days(site, "2040-02-27", "2040-03-05", "2040-03-06", "2040-03-12")
    group = f"/api/groups/{(await site.post('/api/groups', guest['token'], title='Office'))['id']}"
    ben, late = await play(site, clock, "Ben", 10), await play(site, clock, "Late", 1)
    await site.post(f"{group}/join", ben["token"])
    await play(site, clock, "Ana", 20, guest)
    clock.set("2040-03-06T12:00")
    await play(site, clock, "Ben", 10, ben)

    async def winners():
        table = await site.get(group, guest["token"])
        return [(week["monday"], week["winners"], week["points"]) for week in table["earlier"]]

    clock.set("2040-03-12T09:00")
    assert await winners() == [("2040-03-05", ["Ben"], 3)]
    await site.post(f"{group}/join", late["token"])
    for action in ("leave", "leave", "join", "leave"):
        await site.post(f"{group}/{action}", ben["token"])
    assert await winners() == [("2040-03-05", ["Ben"], 3)]
    assert [row["name"] for row in (await site.get(group, guest["token"]))["week"]] == ["Ana", "Late"]
    past = await site.get(f"{group}?date=2040-03-05", late["token"])
    assert [row["name"] for row in past["day"]] == ["Ben", "Ana"]
    assert [(day["date"], day["winners"]) for day in past["days"]] == [
        ("2040-03-05", ["Ben"]),
        ("2040-03-06", ["Ben"]),
    ]
    gone = await site.get(f"{group}?date=2040-03-05", ben["token"])
    assert [gone[part] for part in ("day", "week", "days", "earlier")] == [[]] * 4

    await site.post("/api/me/delete", ben["token"])
    assert await winners() == [("2040-03-05", ["Ana"], 1)]
    assert await redis.keys("sf:{g:*}:former") == await keys_of(redis, ben["id"]) == []
