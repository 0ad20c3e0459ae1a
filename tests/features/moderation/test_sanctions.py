"""Bans, mutes and locks, given at one process and felt at another."""

import pytest

from tests.support import days
from tests.support.charts import SMALL
from tests.support.console import operator_of
from tests.support.tournament import Event
from tests.support.waiting import eventually

HOUR_MS = 3_600_000


@pytest.fixture
async def maria(serve, clock):
    clock.set("2040-03-05T12:00")
    return await operator_of(await serve())


async def leaders(site):
    return [(row["rank"], row["name"]) for row in (await site.get("/api/daily/leaderboard"))["top"]]


async def test_a_ban_empties_a_seat_and_closes_every_door_until_its_end(site, maria, clock):
    code, troll, ana = await site.race("Troll", "Ana")
    await maria.post(f"/people/{troll.id}/impose", kind="ban", hours=24, reason="Spam.")
    assert await troll.closed() == 4403
    told = troll.heard("error")[-1]["message"]
    assert told.startswith("An operator has banned you from this site until 6 March 2040, 12:0")
    assert told.endswith(" UTC. The reason: Spam.")
    await ana.until(lambda: ana.room["host"] == ana.id and ana.racers[troll.id]["status"] == "gave-up")

    async with site.http.post(
        f"{site.url}/api/me/delete", headers={"Cookie": f"stonefall={troll.token}"}
    ) as gone:
        assert gone.cookies["stonefall"].value == troll.token
    await site.post("/api/me", troll.token, name="Angel")
    assert await (await site.connect(code, like=troll)).closed() == 4403
    for path in (
        "queue",
        "rooms",
        "daily/start",
        "solo",
        "groups",
        "tournaments",
        "links",
        "reports",
    ):
        status, answer = await site.call("POST", f"/api/{path}", troll.token, json={})
        assert (status, answer["message"]) == (403, told), path
    clock.shift_ms += 24 * HOUR_MS
    await site.post("/api/groups", troll.token, title="Back")
    assert (await maria.get("/people"))["people"] == []


async def test_a_mute_stops_chat_and_reactions_on_an_open_socket_but_not_the_race(site, maria):
    _, troll, ana = await site.race("Troll", "Ana")
    await maria.post(f"/people/{troll.id}/impose", kind="mute")
    sanctions = site.engine.hooks.screen._sanctions
    await eventually(lambda: sanctions.on(troll.id, "mute"))
    assert (await troll.refusal("chat", text="Hi"))["message"] == "An operator has muted you for good."
    await troll.stroke([[0, 1]])
    assert (await troll.refusal("react", round=1, sign="luck"))["code"] == "muted"
    await maria.post(f"/people/{troll.id}/lift", kind="mute")
    await eventually(lambda: not sanctions.on(troll.id, "mute"))
    await troll.send("chat", text="Sorry")
    await ana.until(lambda: ana.chat == ["Sorry"])


@pytest.mark.parametrize(("anonymous", "kept"), [(False, "Troll"), (True, "Anonymous")])
async def test_a_locked_name_holds_in_profiles_rooms_and_tournaments(site, maria, redis, anonymous, kept):
    troll = await site.join(await site.new_room(), "Troll")
    await maria.post(f"/people/{troll.id}/impose", kind="lock", anonymous=anonymous)
    _, refusal = await site.call("POST", "/api/me", troll.token, json={"name": "Other"})
    assert refusal["message"] == f"An operator has locked your name to “{kept}”."
    again = await site.join(await site.new_room(), "Other", like=troll)
    event = await Event.create(site, {"chart": SMALL.link})
    await event.do("enter", vars(troll), name="Other")
    assert [again.people[troll.id]["name"], (await event.page())["entrants"][0]["name"]] == [kept, kept]
    heir = await site.post("/api/me/delete", troll.token)
    assert b"Troll" not in b"".join(await redis.hvals("sf:sanctions"))
    assert (await site.post("/api/me", troll.token, name="Other"))["name"] == "Anonymous"
    await maria.post(f"/people/{heir['id']}/lift", kind="lock")
    assert (await site.post("/api/me", troll.token, name="Other"))["name"] == "Other"


async def test_a_copy_of_a_name_is_numbered_whoever_is_faster_or_absent(site, maria, clock):
    await days.pin(site, "2040-03-05")
    original = await site.post("/api/guests")
    await site.post("/api/me", original["token"], name="Lily")
    clock.shift_ms += 1000
    copier = await days.play(site, clock, "LiIy", 5)
    assert await leaders(site) == [(1, "LiIy (2)")]
    await days.play(site, clock, "LILY", 30, guest=original)
    assert await leaders(site) == [(1, "LiIy (2)"), (2, "LILY")]
    found = (await maria.get("/people?find=lil"))["people"]
    assert {file["player"] for file in found} == {original["id"], copier["id"]}
    await site.post("/api/me/delete", original["token"])
    assert await leaders(site) == [(1, "LiIy")]
