"""A deleted player stays deleted, whatever another process was doing, and whichever process dies."""

import asyncio
import json
import re
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest
from redis.asyncio import RedisCluster
from redis.exceptions import ResponseError

from stonefall.features.players import deletion
from stonefall.features.players.migration import Migration
from stonefall.features.players.service import Players
from stonefall.race.commands import Join
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.rules.opening import managed_opening
from stonefall.race.state.options import USUAL
from stonefall.race.state.origin import Managed
from stonefall.setter.formats.puzzlink import write_link
from stonefall.store import keys, living
from stonefall.store.errors import StoreUnavailable
from stonefall.store.logs import LogRewound
from tests.support import days, links, published
from tests.support.authenticator import add_passkey
from tests.support.charts import SMALL, built_in
from tests.support.console import operator_of
from tests.support.featured import featured, finish, running_race
from tests.support.friends import TINY, stock_chart
from tests.support.holds import decide, paste, rated_race
from tests.support.nodes import cluster_of, redis_nodes
from tests.support.sealing import sealed, settled, whole_log
from tests.support.tournament import OWN, QUICK, Event
from tests.support.traces import Gate, all_that_is_stored, inflated, keys_of
from tests.support.waiting import PATIENCE_S, eventually

WORDS = re.compile("Zebediah|Xylophone|Quagga")
"""Their name, their chat, and their name as a chart's author."""
MAY_NAME_THE_ID = re.compile(
    r"sf:\{[A-Z0-9]{6}\}:(log|rounds|results|ratings|reviews)|sf:\{t:\w+\}:state|sf:admin:log|sf:sanctions"
    r"|sf:\{p:\w+\}:devices"
)
"""What others raced in, the operators' records, and the heir's first device, whose credential it is."""
GENEROUS = {"seal_after_ms": 0, "max_work_ms_per_second": 10**6, "max_new_rooms_per_minute": 10**6}
CREDITED = links.pasted(title="Xylophone", author="Quagga")
LINKED, LEFT = built_in("stostone", 2)[1], built_in("stostone", 5)[1]


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(deletion, "_PAUSES_S", (0.01, 0.01))


async def use_every_feature(site, clock):
    """Leaves a daily and a race under way, for a last moment's work."""
    guest, friend = await site.post("/api/guests"), await site.post("/api/guests")
    token = guest["token"]
    await days.pin(site, (await site.get("/api/daily"))["date"], chart=built_in("stostone", 1)[1])
    racer, _ = await rated_race(site, clock, ("Zebediah", guest), ("Ben", friend))
    await racer.send("chat", text="Xylophone")
    await site.post(f"/api/rooms/{racer.room['code']}/1/ghost", token)
    await site.post("/api/reports", friend["token"], kind="name", player=guest["id"])
    await site.post("/api/reports", token, kind="name", player=friend["id"])

    await site.get(f"/api/rooms/{racer.room['code']}/1/heat", token)

    left = await links.begin(site, guest, links.pasted(write_link(LEFT), author="Quagga"))
    await left.act("give_up")
    await left.until(lambda: left.phase == "finished")
    await site.get(f"/api/rooms/{left.room['code']}/1/heat", token)
    await site.post(f"/api/rooms/{left.room['code']}/1/finish", token)
    collection = await links.begin(site, guest, {"source": "collection", "id": built_in("stostone", 3)[0]})
    own = await links.begin(site, guest, CREDITED)
    for bot in (collection, own):
        await days.finish(site, bot)
    await decide(site, collection, "rejected")

    link, _ = await links.make_link(site, guest, write_link(LINKED), author="Quagga")
    own_set = (await site.post("/api/sets", token, title="Xylophone set", challenges=[link]))["id"]
    await site.post(f"/api/sets/{own_set}/report", friend["token"])
    await site.post(f"/api/challenges/{link}/embedding", token, is_on=True)
    await site.post("/api/editor/check", token, text=write_link(LINKED), brief=True)
    visit = await links.begin(site, friend, {"source": "link", "id": link})
    await days.finish(site, visit)
    ghost = await site.post(f"/api/rooms/{visit.room['code']}/1/ghost", friend["token"])
    await days.finish(site, await links.begin(site, guest, {"source": "ghost", "id": ghost["id"]}))

    challenge = await site.post(
        "/api/challenges", friend["token"], chart=write_link(built_in("stostone", 6)[1])
    )
    await days.finish(site, await links.begin(site, guest, {"source": "challenge", "id": challenge["id"]}))
    theirs, _ = await published.publish(site, published.MIRRORED, friend)
    await days.finish(site, await links.begin(site, guest, {"source": "challenge", "id": theirs}))
    await site.post(f"/api/challenges/{theirs}/comments", token, stars=3, text="Xylophone")
    said = {"kind": "comment", "player": guest["id"], "challenge": theirs}
    await site.post("/api/reports", friend["token"], **said)
    await published.correct(site, link, guest, note="Xylophone")

    group = await site.post("/api/groups", friend["token"], title="Club")
    await site.post(f"/api/rooms/{racer.room['code']}/1/group", friend["token"], title="Kept")
    strict = (await site.post("/api/groups", friend["token"], title="Strict"))["id"]
    await site.post(f"/api/groups/{strict}/join", token)
    await site.post(f"/api/groups/{strict}/remove", friend["token"], player=guest["id"])
    own = (await site.post("/api/groups", token, title="Xylophone club"))["id"]
    await site.post(f"/api/groups/{own}/calendar", token)
    await site.post("/api/tournaments", token, title="Xylophone night", rounds=[{}], group=own)
    club = await site.post("/api/groups", token, title="Racing club")
    await site.post(f"/api/groups/{club['id']}/join", friend["token"])
    await site.post(f"/api/groups/{club['id']}/week", token, chart=TINY)
    await stock_chart(site, 0)
    week = await site.visit((await site.post(f"/api/groups/{club['id']}/week/start", token))["code"], guest)
    await week.seated()
    await days.finish(site, week)
    await site.get(f"/api/groups/{club['id']}/season", token)
    standing = await site.join(
        (await site.post(f"/api/groups/{club['id']}/race", token))["code"], "Zebediah", guest
    )
    await standing.send("show_board", shown=True)
    await standing.until(lambda: standing.room["showing"])
    entered, later = await Event.create(site, OWN), await Event.create(site, OWN)
    await entered.do("enter", guest, name="Zebediah")
    await site.post(
        "/api/tournaments", token, title="Xylophone cup", rounds=[{"chart": CREDITED}], public=True
    )
    await site.get("/api/me/pace", token)
    await add_passkey(site, token)
    await site.post("/api/me/sign-in-code", token)
    recovery = (await site.post("/api/me/recovery", token))["url"].partition("#")[2]
    await site.call("POST", "/api/me/recover", json={"token": recovery})
    await (await operator_of(site)).post(f"/people/{guest['id']}/impose", kind="lock")

    lobby = await site.visit(await site.new_room(), like=guest)
    await settled(site)
    daily = await days.begin(site, guest)
    return SimpleNamespace(
        guest=guest, racer=racer, lobby=lobby, daily=daily, group=group["id"], later=later, friend=friend
    )


async def last_moments_work(site, scene):
    token = scene.guest["token"]
    answer = list(enumerate((await site.registry.state_of(scene.daily.room["code"])).race.chart.answer))

    def post(path, **body):
        return site.call("POST", path, token, json=body)

    return [
        scene.daily.post(answer),
        scene.lobby.send("join", name="Zebediah"),
        scene.racer.send("chat", text="Xylophone again"),
        post(f"/api/groups/{scene.group}/join"),
        post("/api/links", chart=links.pasted(author="Quagga")),
        post(f"{scene.later.path}/enter"),
        post("/api/queue"),
        post("/api/solo", chart={"source": "collection", "id": built_in("stostone", 4)[0]}),
    ]


async def traces(site, redis, player, archive):
    stored = await all_that_is_stored(site, redis)
    stored |= {str(file): inflated(file.read_bytes()) for file in archive.rglob("rounds/*/*")}
    solo_games = [
        key
        for key, text in stored.items()
        if player in text and re.search(r"Solo\(|solo(?!=None).*kind", text)
    ]
    named = [key for key, text in stored.items() if player in text and not MAY_NAME_THE_ID.fullmatch(key)]
    named = [key for key in named if not key.startswith(str(archive))]
    worded = [key for key, text in stored.items() if WORDS.search(text)]
    return await keys_of(redis, player) + named + worded + solo_games


async def until_no_trace(site, redis, player, archive):
    left, give_up_at = ["not scanned"], time.monotonic() + PATIENCE_S
    # Not `eventually`, whose timeout redis-py can swallow, and which would not say what is left.
    while left and time.monotonic() < give_up_at:
        # A log can be shortened, or a round moved, during the scan.
        with suppress(StoreUnavailable, LogRewound, FileNotFoundError, ResponseError):
            left = await traces(site, redis, player, archive)
        await asyncio.sleep(0.1 if left else 0)
    assert left == []


async def delete_during(serve, clock, redis, archive, commands, fate, **settings):
    """The busy server is paused at its nth command about the player, and then goes on or dies."""
    busy, other = [await serve(archive_url=str(archive), **GENEROUS, **settings) for _ in range(2)]
    scene = await use_every_feature(busy, clock)
    player, token = scene.guest["id"], scene.guest["token"]
    work = await last_moments_work(busy, scene)
    gate = Gate(busy, commands, lambda command: player in str(command))
    if fate == "dies erasing":
        for each in work:
            each.close()
        work = [busy.call("POST", "/api/me/delete", token)]
    working = asyncio.gather(*work)
    await asyncio.wait_for(gate.reached.wait(), 30)
    if fate != "dies erasing":
        await other.post("/api/me/delete", token)
    if fate == "goes on":
        gate.open()
    else:
        gate.cut_off()
        # First, since a room's write waits for Redis to come back.
        await busy.engine.stop()
    await working
    if fate != "goes on":
        # Its holds and its claims run out.
        await redis.delete(keys.holders(player))
        clock.shift_ms += 60_000
    # A request that arrived after the deletion was the heir's own.
    heir = (await other.get("/api/me", token))["id"]
    # A server that died before the deletion was stored has answered with an error, so they ask again.
    assert heir != player or (fate == "dies erasing" and commands < 20)
    await other.post("/api/me/delete", token)
    await redis.delete(keys.holders(heir))
    await until_no_trace(other, redis, player, archive)
    assert (await other.get("/api/daily/leaderboard"))["solvers"] == 0
    assert (await other.get("/api/league"))["top"] == []


async def credits_shown(site, code, token=None):
    """By the room, its replay and its chart's file."""
    room, replay, file = [
        await site.get(f"/api/rooms/{code}{part}", token) for part in ("", "/1/replay", "/1/chart")
    ]
    named = (room["chart"], replay["chart"] | {"title": replay["title"]}, file)
    return {(each.get("title"), each.get("author")) for each in named}


async def test_a_pasted_charts_credits_last_as_long_as_the_player_who_played_it_alone(serve, redis, tmp_path):
    site = await serve(archive_url=str(tmp_path), **GENEROUS)
    guest = await site.post("/api/guests")
    bot = await links.begin(site, guest, CREDITED)
    await days.finish(site, bot)
    await sealed(site, code := bot.room["code"])
    assert await credits_shown(site, code, bot.token) == {("Xylophone", "Quagga")}
    ghost = await site.post(f"/api/rooms/{code}/1/ghost", bot.token)
    assert (await site.get(f"/api/ghosts/{ghost['id']}"))["chart"]["author"] == "Quagga"
    assert (await site.get("/api/me", bot.token))["history"][0]["played"]["title"] == "Xylophone"

    await site.post("/api/me/delete", bot.token)
    await until_no_trace(site, redis, guest["id"], tmp_path)


async def test_the_credits_that_a_host_pasted_go_from_raced_running_and_coming_rounds(
    serve, clock, redis, tmp_path
):
    site = await serve(archive_url=str(tmp_path), **GENEROUS, **QUICK)
    event = await Event.create(site, *[{"chart": CREDITED}] * 3)
    co_host, (ann,) = await event.co_host(), await event.enter("Ann")
    rounds = [{"id": each["id"]} for each in (await event.programme())["rounds"]]
    await event.do("programme", co_host, rounds=[*rounds, {"chart": links.pasted(author="Ben")}])
    await event.race(clock, ann)
    await sealed(site, first := (await event.page())["rounds"][0]["rooms"][0])
    await event.next()
    racing = await event.seat(ann)
    await racing.until(lambda: racing.room["chart"]["title"] == "Xylophone")
    assert racing.room["chart"]["author"] == "Quagga"

    await site.post("/api/me/delete", event.host["token"])
    await racing.until(lambda: racing.room["chart"]["author"] is None)
    await racing.stroke(SMALL.changes)
    await event.ended()
    deleted, event.host = event.host, co_host
    await event.race(clock, ann)
    await until_no_trace(site, redis, deleted["id"], tmp_path)
    assert await credits_shown(site, first) == {(None, None)}
    assert [each["chart"]["author"] for each in (await event.page())["rounds"]] == [None, None, None, "Ben"]


async def test_a_board_that_a_rival_is_finishing_keeps_none_of_the_credits(serve, redis, tmp_path):
    site = await serve(archive_url=str(tmp_path), **GENEROUS, **QUICK)
    event = await Event.create(site, {"chart": CREDITED})
    (ann,) = await event.enter("Ann")
    await event.next()
    racing = await event.seat(ann)
    await racing.act("give_up")
    await event.ended()
    await site.post(f"/api/rooms/{racing.room['code']}/1/finish", racing.token)
    await site.post("/api/me/delete", event.host["token"])
    await until_no_trace(site, redis, event.host["id"], tmp_path)


async def test_a_winner_who_reacted_and_was_played_back_leaves_nothing(serve, clock, redis, tmp_path):
    site = await serve(archive_url=str(tmp_path), **GENEROUS)
    gone, ben = await running_race(site, "Zebediah", "Ben", last_stretch=True)
    clock.shift_ms += 40_000
    await paste(site, gone)
    await gone.send("react", round=1, sign="luck")
    await ben.until(lambda: ben.racers[gone.id].get("reaction"))
    await finish(site, clock, [ben], [2])
    assert (await featured(site, token=gone.token))["kind"] == "played-back"
    await site.get(f"/api/rooms/{ben.room['code']}/1/heat", ben.token)
    await site.post("/api/me/delete", gone.token)
    await until_no_trace(site, redis, gone.id, tmp_path)


async def test_a_heat_shows_the_credits_that_its_host_pasted(serve, clock):
    site = await serve(**GENEROUS, **QUICK)
    event = await Event.create(site, {"chart": CREDITED})
    await event.race(clock, *await event.enter("Ann"))
    await sealed(site, code := (await event.page())["rounds"][0]["rooms"][0])
    assert await credits_shown(site, code) == {("Xylophone", "Quagga")}


def moments(fate, usual, every):
    slow = (pytest.param(n, fate, marks=pytest.mark.slow) for n in every if n != usual)
    return [(usual, fate), *slow]


@pytest.mark.parametrize(
    ("commands", "fate"),
    [
        *moments("goes on", 30, range(0, 100, 18)),
        *moments("dies", 60, range(9, 100, 18)),
        *moments("dies erasing", 40, range(15, 95, 15)),
    ],
)
async def test_nothing_is_left_whenever_the_profile_is_deleted(serve, clock, redis, tmp_path, commands, fate):
    await delete_during(serve, clock, redis, tmp_path / "archive", commands, fate)


@pytest.mark.slow
@pytest.mark.parametrize("fate", ["goes on", "dies", "dies erasing"])
async def test_nothing_is_left_on_a_cluster(serve, clock, tmp_path, fate):
    async with redis_nodes(tmp_path) as start_node:
        port = (await cluster_of(start_node, 3))[0].port
        async with RedisCluster("127.0.0.1", port) as redis:
            redis.keys = lambda pattern="*": RedisCluster.keys(redis, pattern, target_nodes="primaries")
            url = f"redis+cluster://127.0.0.1:{port}"
            await delete_during(serve, clock, redis, tmp_path / "archive", 50, fate, redis_url=url)


async def test_the_scan_finds_a_living_player_and_the_export_has_all_that_they_see(
    serve, clock, redis, tmp_path
):
    site = await serve(archive_url=str(tmp_path), **GENEROUS)
    guest = (await use_every_feature(site, clock)).guest
    found = " ".join(await traces(site, redis, guest["id"], tmp_path))
    for place in ("}:name", "}:log", "}:results", "sf:ghost:", "sf:{link:", "sf:{g:", "sf:{t:", "sf:report:"):
        assert place in found

    await eventually(lambda: pace_is_complete(site, guest))
    export = await site.get("/api/me/export", guest["token"])
    details = export.pop("details")
    shown = {
        "me": export,
        "ghosts": details["ghosts"],
        "groups": details["groups"],
        "links": {"links": details["links"]["links"]},
        **{f"me/{part}": details["progress"][part] for part in ("ratings", "pace", "friends")},
    }
    for route, exported in shown.items():
        assert exported == await site.get(f"/api/{route}", guest["token"]), route
    assert details["devices"] == (await site.get("/api/me/devices", guest["token"]))["devices"]
    assert "Xylophone cup" in json.dumps(details["tournaments"])


async def pace_is_complete(site, guest):
    return (await site.get("/api/me/pace", guest["token"]))["complete"]


async def test_a_deleted_id_takes_no_write_joins_no_room_and_brings_no_name_to_a_new_one(site, redis):
    code, gone, ben = await site.race("Zebediah", "Ben")
    await paste(site, gone)
    await paste(site, ben)
    await settled(site)
    (outcome,) = await site.store.results.of_room(code)
    await site.post("/api/me/delete", gone.token)

    store = site.service(Players).store
    await store.set_name(gone.id, "Zebediah")
    await store.note_seen(gone.id, "chart", "ROOM:1")
    await site.store.results.record(code, outcome)
    async with site.registry.open(code) as room:
        with pytest.raises(Refusal, match="has been deleted"):
            await room.perform(Join(gone.id, "Zebediah"))
        await room.perform(Join("someone", "Yolanda"))
    racers, pick = {gone.id: "Zebediah"}, fixed_pick("text", SMALL.chart)
    heat = await site.registry.create(
        lambda code, now: managed_opening(code, now, Managed("quick", ""), pick, USUAL, racers)
    )

    assert "Zebediah" not in await whole_log(site, heat) + str(await all_that_is_stored(site, redis))
    assert await keys_of(redis, gone.id) == []


async def test_work_is_stopped_before_its_hold_runs_out_and_only_then(site, monkeypatch):
    monkeypatch.setattr(living, "_TRUSTED_S", 1)
    monkeypatch.setattr(living, "_RENEW_EVERY_S", 0.05)
    gate, renewals = None, []

    def counted(command):
        renewals.extend(command[:1] if command[:2] == ("PEXPIRE", keys.holders("ana")) else ())
        return False

    async def work():
        nonlocal gate
        async with living.holding(site.store.pipeline, ["ana"]):
            gate = Gate(site, 0, counted)
            await eventually(lambda: len(renewals) > 25)
            gate.cut_off()
            await asyncio.Event().wait()

    with pytest.raises(StoreUnavailable):
        await work()
    assert len(renewals) > 25


async def test_a_hold_within_a_hold_is_shared_only_within_its_task(site, redis):
    pipeline, holders = site.store.pipeline, keys.holders("ana")
    await site.store.credentials.bury("ben", is_visitor=False)

    async def count_within_a_hold():
        async with living.holding(pipeline, ["ana", "ben"]) as deleted:
            assert deleted == {"ben"}
            return await redis.scard(holders)

    async with living.holding(pipeline, ["ana", "ben"]):
        assert await count_within_a_hold() == 1
        assert await asyncio.create_task(count_within_a_hold()) == 2
        assert await redis.scard(holders) == 1
    assert await count_within_a_hold() == 1
    assert not await redis.exists(holders)


@pytest.mark.parametrize("has_played", [False, True])
async def test_the_tombstone_is_one_key_with_a_random_id_and_a_visitors_expires(site, redis, has_played):
    guest = await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name="Zebediah")
    if has_played:
        await links.begin(site, guest, links.pasted())
    await site.post("/api/me/delete", guest["token"])
    heir, tombstone = (await site.get("/api/me", guest["token"]))["id"], keys.tombstone(guest["id"])
    assert await redis.keys(f"*{guest['id']}*") == [tombstone.encode()]
    assert (await redis.get(tombstone), await redis.ttl(tombstone) == -1) == (heir.encode(), has_played)

    await redis.expire(tombstone, 100, xx=True)
    await site.post("/api/me", guest["token"], name="Yolanda")
    assert not 0 < await redis.ttl(tombstone) <= 100


async def test_a_backup_that_caught_a_deletion_half_way_is_finished_after_the_restore(
    site, clock, redis, tmp_path
):
    await days.pin(site, (await site.get("/api/daily"))["date"])
    guest = await days.play(site, clock, "Zebediah")
    await site.store.credentials.bury(guest["id"], is_visitor=False)
    await site.store.backups.write(tmp_path / "backup")
    await site.store.backups.restore(tmp_path / "backup", replace=True)
    await site.service(Migration).sweep()
    await until_no_trace(site, redis, guest["id"], tmp_path / "none")
