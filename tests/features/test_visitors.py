"""What someone who never played leaves behind expires."""

import re

import pytest

from stonefall.app import FEATURES
from stonefall.features.moderation.store import ReportStore
from stonefall.features.players.migration import Migration
from stonefall.features.players.tenure import VISITOR_LIFE_MS
from stonefall.features.players.visitors import Visitors
from stonefall.store import keys
from stonefall.store.rounds import IN_FOLDER
from stonefall.web import identity
from tests.support.bot import start
from tests.support.days import finish, pin, play
from tests.support.featured import close_race, featured
from tests.support.links import begin, make_link, pasted
from tests.support.sealing import moved, sealed, whole_log
from tests.support.tournament import OWN, Event
from tests.support.waiting import eventually

PLAYS_OR_MAKES = {
    "/api/solo",
    "/api/daily/start",
    "/api/challenges",
    "/api/rooms/{code}/{round}/challenge",
    "/api/links",
    "/api/rooms/{code}/{round}/link",
    "/api/groups",
    "/api/groups/{id}/join",
    "/api/sets",
    "/api/tournaments",
    "/api/tournaments/{code}/enter",
}
BODIES = {"/api/me": {"name": "Vi"}, "/api/queue": {"name": "Vi"}}


async def lasting(redis):
    return {key.decode() for key in await redis.keys() if await redis.ttl(key) == -1}


async def lives_of(redis, player):
    return {key.decode().rpartition(":")[2]: await redis.pttl(key) for key in await redis.keys(f"*{player}*")}


async def expire(redis, player):
    for key in await redis.keys(f"*{player}*"):
        assert await redis.ttl(key) > 0
        await redis.delete(key)


async def finished_race(site, redis):
    code, ana = await site.race("Ana")
    await finish(site, ana)
    await sealed(site, code)
    await moved(redis, code, IN_FOLDER)
    return code, ana


async def walk_every_route(site, token, ids):
    """Gives those that answered with success."""
    answered = set()
    for route in (route for feature in FEATURES for route in feature.routes):
        name = re.sub(r":[^/]*}", "}", route.path)
        if (route.method == "POST" and name in PLAYS_OR_MAKES) or name == "/api/me/delete":
            continue
        values = next(values for start, values in ids.items() if name.startswith(start))
        path = re.sub(r"{(\w+)}", lambda part, values=values: values.get(part[1], "1"), name)
        body = BODIES.get(name, {}) if route.method == "POST" else None
        headers = {"Authorization": f"Bearer {token}"}
        async with site.http.request(route.method, site.url + path, headers=headers, json=body) as answer:
            answered |= {name} if answer.ok else set()
    return answered


async def test_no_route_or_message_leaves_a_key_for_good_without_playing(serve, redis, clock):
    site = await serve(seal_after_ms=0, max_work_ms_per_second=10**6)
    await pin(site, (await site.get("/api/daily"))["date"])
    code, ana = await finished_race(site, redis)
    link, _ = await make_link(site)
    event = await Event.create(site, OWN)
    ids = {
        "/api/ghosts": await site.post(f"/api/rooms/{code}/1/ghost", ana.token),
        "/api/groups": await site.post("/api/groups", ana.token, title="Club"),
        "/api/links": {"id": link},
        "/api/challenges": {"id": link},
        "/api/tournaments": {"code": event.code},
        "": {"code": code},
    }
    # What the site makes once for everyone is no visitor's.
    await walk_every_route(site, ana.token, ids)
    await site.post("/api/queue/leave", ana.token)
    before = await lasting(redis)

    guest = await site.post("/api/guests")
    answered = await walk_every_route(site, guest["token"], ids)
    assert {"/api/rooms/{code}/{round}/chart", "/api/me/recovery", "/api/me", "/api/queue"} <= answered
    assert {"/api/watch", "/api/rooms/{code}/{round}/heat"} <= answered
    for room in (code, await site.new_room()):
        visitor = await site.join(room, "Ana", like=guest)
        await visitor.send("ready", ready=True)
        await visitor.send("configure", time_limit_s=600)
        await visitor.send("chat", text="Hello")
        await visitor.until(lambda visitor=visitor: visitor.chat)
    await site.post("/api/me", guest["token"], name="Vee")

    # These list work and rooms for a moment, and empty themselves.
    assert (
        await lasting(redis) - before - {keys.TO_SEAL, keys.TO_FOLDER, "sf:listings", "sf:admin:rooms"}
        == set()
    )
    lives = await lives_of(redis, guest["id"])
    assert {"seen", "name", "rooms", "devices"} <= set(lives)
    assert abs(lives["seen"] - lives["name"]) < 5000


async def test_nor_does_the_first_look_at_a_heat_map_or_a_played_back_race(site, redis, clock):
    ana, _ = await close_race(site, clock)
    guest, before = await site.post("/api/guests"), await lasting(redis)
    assert (await featured(site, token=guest["token"]))["kind"] == "played-back"
    await site.get(f"/api/rooms/{ana.room['code']}/1/heat", guest["token"])
    assert await lasting(redis) - before == set()


async def test_a_visitors_report_waits_for_the_operator_and_then_leaves_nothing(site, redis):
    code = await site.new_room()
    rude, guest = await site.join(code, "Rude"), await site.post("/api/guests")
    before = await lasting(redis)
    await site.post("/api/reports", guest["token"], kind="name", player=rude.id, room=code)
    reports = ReportStore(site.store.pipeline)
    (report,) = await reports.oldest(10)
    assert f"sf:report:{report}" in await lasting(redis)
    await reports.close(await reports.read(report))
    assert await lasting(redis) - before - {"sf:admin:rooms"} == set()


def test_what_a_visitor_saw_is_remembered_as_long_as_their_cookie():
    assert VISITOR_LIFE_MS >= identity.COOKIE_LIFE_MS


@pytest.mark.parametrize("deed", ["race", "solo", "group", "link", "tournament"])
async def test_someone_who_races_or_makes_something_is_kept_for_good(serve, redis, deed):
    site = await serve(seal_after_ms=0)
    code, _ = await finished_race(site, redis)
    guest = await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name="Vi")
    await site.get(f"/api/rooms/{code}/1/chart", guest["token"])
    if deed == "race":
        await start(await site.join(await site.new_room(), "Vi", like=guest))
    elif deed == "solo":
        await begin(site, guest, pasted())
    elif deed == "group":
        await site.post("/api/groups", guest["token"], title="Club")
    elif deed == "link":
        await make_link(site, guest)
    elif deed == "tournament":
        await (await Event.create(site, OWN)).do("enter", guest, name="Vi")
    for _ in range(2):
        lives = await lives_of(redis, guest["id"])
        assert {part for part, life in lives.items() if life != -1} <= {"racing"}
        assert {"seen", "name"} <= set(lives)
        await site.post("/api/me", guest["token"], name="Vee")
    assert not await redis.exists("sf:visits")


async def test_a_name_keeps_its_age_from_before_its_owner_played(site, clock):
    await pin(site, (await site.get("/api/daily"))["date"])
    first = await site.post("/api/guests")
    await site.post("/api/me", first["token"], name="Sam")
    clock.shift_ms += 1000
    await play(site, clock, "Sam")
    await play(site, clock, None, seconds=20, guest=first)
    assert [row["name"] for row in (await site.get("/api/daily/leaderboard"))["top"]] == ["Sam (2)", "Sam"]


async def test_an_expired_visitors_words_leave_a_room_that_is_kept(serve, redis, clock):
    site = await serve(seal_after_ms=0)
    code, _ = await finished_race(site, redis)
    gone, back = await site.join(code, "Zebediah"), await site.join(code, "Yolanda")
    await gone.send("chat", text="Well done")
    await back.until(lambda: back.chat)
    await gone.socket.close()
    await expire(redis, gone.id)
    clock.shift_ms += VISITOR_LIFE_MS + 1000
    await site.service(Visitors).end_due_visits()

    async def is_erased():
        return not re.search("Zebediah|Well done", await whole_log(site, code))

    await eventually(is_erased)
    assert "Yolanda" in await whole_log(site, code)
    assert await redis.zrange("sf:visits", 0, -1) == [f"{back.id}:{code}".encode()]


async def test_of_what_earlier_releases_kept_only_a_lone_list_of_seen_charts_expires(site, redis):
    # The server's own first sweep must not find these half written.
    await eventually(lambda: redis.sismember(keys.SWEPT, "players of format 3"))
    for player in ("looker", "player", "host"):
        await redis.hset(keys.player(player, "seen"), "chart", "ROOM:1")
    await redis.sadd(keys.player("player", "rooms"), "ROOM")
    await redis.zadd(keys.player("host", "tournaments"), {"CODE": 1})
    await redis.delete(keys.SWEPT)
    await site.service(Migration).sweep()
    expires = [await redis.ttl(keys.player(player, "seen")) > 0 for player in ("looker", "player", "host")]
    assert expires == [True, False, False]
