import asyncio
import json

import pytest

from stonefall.features.groups import service as groups
from stonefall.features.seasons.service import Seasons
from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.challenges import info, rivals, take
from tests.support.friends import TINY, Friends
from tests.support.merging import merge


@pytest.fixture
async def friends(site, clock):
    clock.set("2040-03-05T12:00")
    return await Friends().gather(site, clock, "Ana", "Ben", "Cy")


async def times(friends, viewer="Ana"):
    return [(row["name"], row["time_ms"] // 10_000) for row in (await friends.get(viewer, "week"))["times"]]


async def test_each_member_has_one_timed_run_at_the_same_chart(site, clock, friends):
    async def awaiting():
        charts = site.service(Seasons).week_charts
        return [
            name for name, guest in friends.guests.items() if await charts.awaits(friends.id, guest["id"])
        ]

    assert (await friends.get("Ben", "week"))["challenge"] is None
    assert await awaiting() == ["Ana", "Ben", "Cy"]
    await friends.run("Ana", 60)
    clock.set("2040-03-11T23:00")
    ben = await friends.begin("Ben")
    assert (await friends.post("Ben", "week/start"))["code"] == ben.room["code"]
    assert await awaiting() == ["Ben", "Cy"]
    clock.shift_ms += 30_000
    await days.finish(site, ben)
    again = await friends.run("Ana", 1)
    assert again.room["solo"]["practice"]
    assert (await site.registry.state_of(again.room["code"])).race.chart.answer == friends.chart.answer
    assert (await times(friends), await awaiting()) == ([("Ben", 3), ("Ana", 6)], ["Cy"])

    this_week = (await friends.get("Cy", "week"))["challenge"]
    clock.set("2040-03-12T00:01")
    week = await friends.get("Cy", "week")
    assert (week["monday"], week["challenge"], week["last_week"]) == ("2040-03-12", None, this_week)
    assert await awaiting() == ["Ana", "Ben", "Cy"]
    late = await site.post("/api/solo", friends.token("Cy"), chart={"source": "challenge", "id": this_week})
    assert (await site.registry.state_of(late["code"])).solo.why_practice == "past"


async def test_members_who_start_at_once_on_two_servers_get_one_chart(site, serve, friends):
    sites = [site, await serve(), site]
    for _ in sites:
        await friends.stock()
    made = await asyncio.gather(
        *(
            each.post(f"{friends.path}/week/start", friends.token(name))
            for each, name in zip(sites, friends.guests, strict=True)
        )
    )
    rooms = [await site.registry.state_of(each["code"]) for each in made]
    assert len({(room.race.chart if room.race else room.pick.chart).fingerprint() for room in rooms}) == 1


async def test_only_the_owner_chooses_and_a_chart_that_is_made_stays(site, friends):
    larger = {"chart": {"source": "fresh", "size": "6x6"}}
    _, answer = await site.call("POST", f"{friends.path}/week", friends.token("Ben"), json=larger)
    assert answer["code"] == "not-host"
    for chart in (
        TINY | {"size": "99x99"},
        TINY | {"genre": "chess"},
        {"source": "collection", "id": "pebble"},
    ):
        status, _ = await site.call(
            "POST", f"{friends.path}/week", friends.token("Ana"), json={"chart": chart}
        )
        assert 400 <= status < 500
    await friends.begin("Ben")
    week = await friends.post("Ana", "week", **larger)
    assert (week["chart"]["size"], week["chosen"]["size"]) == ("4x4", "6x6")


async def test_nothing_of_the_chart_gets_out_before_ones_own_run(site, friends):
    ana = await friends.run("Ana", 60)
    week, run = await friends.get("Ben", "week"), f"/api/rooms/{ana.room['code']}/1"
    assert not any(word in json.dumps(week) for word in ("walls", "clues", "drawing", "answer", "marks"))
    for name, method, path, body in (
        ("Ben", "GET", f"{run}/replay", None),
        ("Ben", "GET", f"{run}/chart", None),
        ("Ana", "GET", f"{run}/chart", None),
        ("Ana", "POST", f"{run}/challenge", {}),
        ("Ana", "POST", "/api/solo", {"chart": write_link(friends.chart)}),
        ("Ana", "POST", "/api/rooms", {"chart": write_link(friends.chart)}),
    ):
        _, answer = await site.call(method, path, friends.token(name), json=body)
        assert answer.get("code") == "wrong-phase", (name, path)
    ben = await friends.begin("Ben")
    assert not ben.room["solo"]["practice"]
    assert (await ben.refusal("hint", round=1))["code"]
    await days.finish(site, ben)
    assert (await site.get(f"{run}/replay", friends.token("Ben")))["replay"]


async def test_a_stranger_and_a_removed_member_get_nowhere(site, friends):
    ana = await friends.run("Ana", 60)
    await friends.run("Cy", 10)
    challenge = {"source": "challenge", "id": (await friends.get("Ana", "week"))["challenge"]}
    await friends.post("Ana", "remove", player=friends.guests["Cy"]["id"])
    for token in (friends.token("Cy"), (await site.post("/api/guests"))["token"]):
        for method, path, body in (
            ("GET", f"{friends.path}/week", None),
            ("GET", f"{friends.path}/season", None),
            ("POST", f"{friends.path}/week", {"chart": TINY}),
            ("POST", f"{friends.path}/week/start", {}),
            ("GET", f"/api/challenges/{challenge['id']}", None),
            ("POST", "/api/solo", {"chart": challenge}),
            ("GET", f"/api/rooms/{ana.room['code']}/1/replay", None),
        ):
            _, answer = await site.call(method, path, token, json=body)
            assert answer.get("code") in ("not-joined", "not-found", "wrong-phase"), path
    assert await times(friends) == [("Ana", 6)]


async def test_a_place_that_is_given_brings_its_run_and_no_second_one(site, friends):
    await friends.run("Ben", 60)
    await friends.join("New Ben")
    await give_place(friends, "Ben", "New Ben")
    assert not await site.service(Seasons).week_charts.awaits(friends.id, friends.guests["New Ben"]["id"])
    assert (await friends.run("New Ben", 1)).room["solo"]["practice"]
    assert await times(friends) == [("New Ben", 6)]
    assert (await friends.table())[0] == ("New Ben", 0, 5, 0)


async def test_a_group_that_ends_takes_its_charts_and_sums_along(friends, redis):
    await friends.run("Ana", 60)
    await friends.race("Ana", "Ben")
    challenge = (await friends.get("Ana", "week"))["challenge"]
    await friends.table()
    patterns = (f"*link:{challenge}*", "sf:season-sums:*", "sf:{g:*}:week-*", "sf:{g:*}:races")
    assert all([await redis.keys(pattern) for pattern in patterns])
    for name in friends.guests:
        await friends.post(name, "leave")
    assert [key for pattern in patterns for key in await redis.keys(pattern)] == []


async def give_place(friends, lost, to):
    await friends.post("Ana", "place", player=friends.guests[lost]["id"], to=friends.guests[to]["id"])


async def every_table(site, friends):
    """On the group's page, on the challenge's page and among the ghosts, which must agree."""
    challenge, ana = (await friends.get("Ana", "week"))["challenge"], friends.guests["Ana"]
    for rows in ((await info(site, challenge, ana))["table"]["top"], await rivals(site, challenge, ana)):
        assert [(row["name"], row["time_ms"] // 10_000) for row in rows] == await times(friends)
    return await times(friends)


@pytest.mark.parametrize(("finishes", "table"), [(True, [("New Ben", 6)]), (False, [])])
async def test_a_run_before_the_place_is_given_is_no_second_try(site, friends, finishes, table):
    await (friends.run("Ben", 60) if finishes else friends.begin("Ben"))
    await friends.join("New Ben")
    await friends.run("New Ben", 1)
    await give_place(friends, "Ben", "New Ben")
    assert await every_table(site, friends) == table
    assert sum(row[2] for row in await friends.table()) == 5 * len(table)


async def test_a_place_has_one_run_whichever_of_its_players_comes_second(site, friends):
    await friends.join("New Ben")
    await give_place(friends, "Ben", "New Ben")
    await friends.run("New Ben", 60)
    await friends.join("Ben")
    challenge = (await friends.get("Ben", "week"))["challenge"]
    assert (await friends.get("Ben", "week"))["turn"] == "over"
    again = await take(site, friends.clock, challenge, "Ben", 1, friends.guests["Ben"])
    assert again.room["solo"]["practice"]
    assert await every_table(site, friends) == [("New Ben", 6)]


async def test_the_season_follows_a_lost_players_daily_of_this_week(friends):
    await friends.join("New Ben")
    await give_place(friends, "Ben", "New Ben")
    assert not any(row[3] for row in await friends.table())
    await friends.daily("Ben", 60)
    assert (await friends.table())[0] == ("New Ben", 0, 0, 1)


async def test_a_member_can_report_a_time_while_the_chart_is_open(site, friends):
    ana = await friends.run("Ana", 60)
    report = {"kind": "result", "player": ana.id, "room": ana.room["code"], "round": 1}
    stranger = await site.post("/api/guests")
    await site.post("/api/me", stranger["token"], name="Out")
    assert (await site.call("POST", "/api/reports", stranger["token"], json=report))[1][
        "code"
    ] == "wrong-phase"
    await site.post("/api/reports", friends.token("Ben"), **report)


async def test_a_former_member_keeps_their_own_run_after_a_merge(site, friends):
    ben, new = await friends.run("Ben", 60), await site.post("/api/guests")
    await friends.post("Ben", "leave")
    await merge(site, friends.guests["Ben"], new)
    assert (await site.get(f"/api/rooms/{ben.room['code']}/1/replay", new["token"]))["replay"]


async def test_a_group_gives_away_only_so_many_places(site, friends, monkeypatch):
    monkeypatch.setattr(groups, "MOST_PASSES", 1)
    await give_place(friends, "Ben", "Cy")
    await friends.join("Ben")
    place = {"player": friends.guests["Cy"]["id"], "to": friends.guests["Ben"]["id"]}
    _, answer = await site.call("POST", f"{friends.path}/place", friends.token("Ana"), json=place)
    assert answer["code"] == "limit"
