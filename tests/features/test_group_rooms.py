"""A group's standing room, who is around, and a returning player's home."""

import asyncio
from types import SimpleNamespace

import pytest

from stonefall.features.group_rooms import service
from stonefall.features.group_rooms.signs import LIFE_MS
from stonefall.race.state.origin import Club
from stonefall.store import keys
from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.merging import merge
from tests.support.sealing import settled
from tests.support.topics import Subscriber
from tests.support.waiting import eventually

A_WHILE_MS = 3_600_000


async def friends(site, *names):
    guests = [await site.post("/api/guests") for _ in names]
    group = (await site.post("/api/groups", guests[0]["token"], title="Ours", name=names[0]))["id"]
    for guest, name in zip(guests, names, strict=True):
        await site.post(f"/api/groups/{group}/join", guest["token"], name=name)
    return SimpleNamespace(id=group, path=f"/api/groups/{group}"), *guests


async def race_now(site, group, guest):
    return (await site.post(f"{group.path}/race", guest["token"]))["code"]


async def enter(site, group, guest, name):
    return await site.join(await race_now(site, group, guest), name, guest)


async def begin_round(host, *others):
    picks = host.room["picks_made"]
    await host.send("configure", chart={"source": "text", "text": SMALL.link})
    await host.until(lambda: host.room["picks_made"] > picks)
    await start(host, *others)


async def race_round(site, host, *others):
    await begin_round(host, *others)
    code, number = host.room["code"], host.room["round"]
    for bot in (host, *others):
        await bot.act("give_up")
    await eventually(lambda: site.store.results.of_rounds({code: [number]}))


async def all_go_home(site, clock, *bots):
    for bot in bots:
        await bot.socket.close()

    async def is_empty():
        return not (await site.registry.state_of(bots[0].room["code"])).attendance

    await eventually(is_empty)
    clock.shift_ms += A_WHILE_MS


async def expire(redis, code):
    await redis.delete(keys.room_log(code))


async def refusal_at_door(site, code, guest, query=""):
    bot = await site.connect(code, like=guest, query=query)
    await bot.closed()
    assert bot.room is None
    return bot.heard("error")[-1]["code"]


async def sees(site, guest, **expected):
    """Waits until their one group is so. `around` and `in_room` are names."""

    async def is_so():
        (now,) = (await site.get("/api/me/around", guest["token"]))["groups"]
        now |= {part: sorted(now[part]["names"]) for part in ("around", "in_room")}
        return expected.items() <= now.items()

    await eventually(is_so)


async def test_all_who_press_at_once_get_one_room_from_two_processes(serve, redis):
    here, there = await serve(), await serve()
    group, *guests = await friends(here, *"ABCDEF")
    presses = (race_now(site, group, guest) for guest in guests for site in (here, there))
    (code,) = set(await asyncio.gather(*presses))
    assert await redis.keys("sf:{*}:log") == [keys.room_log(code).encode()]
    answer = await there.post(f"{group.path}/race", guests[0]["token"])
    assert (answer["code"], answer["url"]) == (code, f"{there.url}/r/{code}")


async def test_a_room_whose_maker_died_after_storing_its_code_is_made_by_the_next(site, redis):
    group, ana = await friends(site, "Ana")
    await redis.hset(f"sf:{{g:{group.id}}}:room", "code", code := await site.registry.free_code())
    assert (await enter(site, group, ana, "Ana")).room["code"] == code


async def test_an_outsider_gets_nothing_of_the_room_or_its_rounds(site, redis):
    group, ana = await friends(site, "Ana")
    _, outsider = await friends(site, "Out")
    assert (await site.call("POST", f"{group.path}/race", outsider["token"]))[1]["code"] == "not-joined"
    bot = await enter(site, group, ana, "Ana")
    code = bot.room["code"]
    assert (await bot.refusal("configure", public=True))["code"] == "bad-message"
    await race_round(site, bot)
    (outcome,) = await site.store.results.of_room(code)
    assert outcome.club == Club("group", group.id)
    for query in ("", "&stage=boards"):
        assert await refusal_at_door(site, code, outsider, query) == "not-found"
    paths = [f"/api/rooms/{code}{rest}" for rest in ("", "/1/replay", "/1/chart")]
    for is_expired in (False, True):
        if is_expired:
            await site.engine.sealing.seal(code)
            await expire(redis, code)
        for path in paths:
            await site.get(path, ana["token"])
            for token in (outsider["token"], None):
                assert (await site.call("GET", path, token))[0] == 404, path


@pytest.mark.parametrize("way", ["racing", "watching", "stage"])
async def test_a_removed_member_loses_the_room_at_once_and_keeps_only_their_own_rounds(serve, way):
    site, other = await serve(), await serve()
    group, ana, ben = await friends(site, "Ana", "Ben")
    bens = await enter(other, group, ben, "Ben")
    anas, code = await enter(site, group, ana, "Ana"), bens.room["code"]
    await race_round(site, bens, anas)
    await anas.act("rematch")
    await bens.until(lambda: bens.phase == "lobby")
    if way == "racing":
        await begin_round(bens, anas)
    else:
        await bens.send("leave")
        await bens.until(lambda: ben["id"] not in bens.people)
        bens = await other.connect(code, like=ben, query="&stage=boards" if way == "stage" else "")
        await bens.until(lambda: bens.room)

    await site.post(f"{group.path}/remove", ana["token"], player=ben["id"])
    await bens.closed()
    assert bens.heard("error")[-1]["code"] == "removed"
    await anas.until(lambda: anas.room["host"] == ana["id"])
    assert await refusal_at_door(other, code, ben) == "not-found"
    assert (await site.call("POST", f"{group.path}/race", ben["token"]))[1]["code"] == "not-joined"

    if way == "racing":
        await anas.act("give_up")
        await anas.until(lambda: anas.phase == "finished")
        await anas.act("rematch")
    await anas.until(lambda: anas.phase == "lobby")
    await race_round(site, anas)
    await site.get(f"/api/rooms/{code}/1/replay", ben["token"])
    assert (await site.call("GET", f"/api/rooms/{code}/{anas.room['round']}/replay", ben["token"]))[0] == 404
    assert (await site.get(f"/api/rooms/{code}", ben["token"]))["round"] == anas.room["round"] - 1


async def test_whoever_the_host_removed_or_who_left_and_joined_again_can_come_back(site):
    group, ana, ben = await friends(site, "Ana", "Ben")
    anas, bens = await enter(site, group, ana, "Ana"), await enter(site, group, ben, "Ben")
    await anas.send("remove", player=ben["id"])
    await bens.closed()
    bens = await enter(site, group, ben, "Ben")
    await site.post(f"{group.path}/leave", ben["token"])
    await bens.closed()
    await site.post(f"{group.path}/join", ben["token"])
    assert (await enter(site, group, ben, "Ben")).room["code"] == anas.room["code"]


async def test_a_deserted_room_opens_as_an_empty_lobby_and_a_busy_one_is_left_alone(site, clock):
    group, ana, ben, cy = await friends(site, "Ana", "Ben", "Cy")
    anas = await enter(site, group, ana, "Ana")
    await race_round(site, anas)
    bens = await enter(site, group, ben, "Ben")
    assert (bens.phase, bens.room["host"]) == ("finished", ana["id"])
    await all_go_home(site, clock, anas, bens)
    cys = await enter(site, group, cy, "Cy")
    assert (cys.room["code"], cys.phase, cys.room["round"]) == (anas.room["code"], "lobby", 2)
    assert (list(cys.people), cys.room["host"]) == ([cy["id"]], cy["id"])


@pytest.mark.parametrize("fate", ["lobby expires", "raced room expires", "many rounds"])
async def test_a_new_room_remembers_the_settings_and_who_shows_their_board(
    site, redis, clock, monkeypatch, fate
):
    group, ana, ben = await friends(site, "Ana", "Ben")
    anas, bens = await enter(site, group, ana, "Ana"), await enter(site, group, ben, "Ben")
    old = anas.room["code"]
    if fate != "lobby expires":
        await race_round(site, anas, bens)
        await anas.act("rematch")
        await anas.until(lambda: anas.phase == "lobby")
    chart = {"source": "fresh", "genre": "kurotto", "size": "medium", "difficulty": "hard"}
    await anas.send("configure", chart=chart, time_limit_s=300, rounds=3)
    await anas.until(lambda: anas.room["options"]["rounds"] == 3)
    for bot, shown in [(anas, True), (bens, True), (anas, False)]:
        await bot.send("show_board", shown=shown)
        await anas.until(lambda bot=bot, shown=shown: (bot.id in anas.room["showing"]) == shown)
    await all_go_home(site, clock, anas, bens)
    if fate == "many rounds":
        monkeypatch.setattr(service, "ROUNDS_IN_A_ROOM", 2)
    else:
        await site.engine.sealing.seal(old)
        await expire(redis, old)

    again, _ = await enter(site, group, ana, "Ana"), await enter(site, group, ben, "Ben")
    await again.until(lambda: len(again.people) == 2)
    assert (again.room["code"] == old, again.room["round"]) == (fate == "lobby expires", 1)
    assert again.room["options"] == anas.room["options"]
    assert chart.items() <= again.room["chart"].items()
    assert again.room["showing"] == [ben["id"]]
    if fate != "lobby expires":
        await site.get(f"/api/rooms/{old}/1/replay", ana["token"])
        assert await refusal_at_door(site, old, ana) == "not-found"


async def test_an_expired_rooms_code_that_has_gone_to_strangers_is_left_to_them(site, redis):
    group, ana = await friends(site, "Ana")
    await redis.hset(f"sf:{{g:{group.id}}}:room", "code", theirs := await site.new_room())
    assert await race_now(site, group, ana) != theirs


async def test_a_group_that_ends_leaves_no_keys_of_its_room(site, redis):
    group, ana = await friends(site, "Ana")
    bot = await enter(site, group, ana, "Ana")
    await bot.send("show_board", shown=True)
    await bot.until(lambda: bot.room["showing"])
    await site.post(f"{group.path}/leave", ana["token"])
    assert not await redis.exists(f"sf:{{g:{group.id}}}:room", keys.player(ana["id"], "shows-board"))


async def test_members_hear_who_is_around_and_in_the_room_across_processes(serve, clock):
    here, there = await serve(), await serve()
    group, ana, ben = await friends(here, "Ana", "Ben")
    _, outsider = await friends(here, "Out")
    await Subscriber.connect(here, outsider["token"], "around")
    anas = await Subscriber.connect(here, ana["token"], "around")
    await sees(there, ben, around=["Ana"], in_room=[])
    await anas.next("changed")
    await sees(here, ana, around=[])

    bens = await enter(there, group, ben, "Ben")
    await anas.next("changed")
    await sees(here, ana, around=["Ben"], in_room=["Ben"], is_racing=False, you_are_in=False)
    await sees(here, ben, in_room=[], you_are_in=True)
    await begin_round(bens)
    await sees(here, ana, is_racing=True)
    await bens.act("give_up")
    await bens.socket.close()
    await sees(here, ana, around=[], in_room=[], is_racing=False)
    await sees(here, outsider, around=[])

    await anas.close()
    await eventually(lambda: not here.engine.topics.present("around").get("", set()) & {ana["id"]})
    clock.shift_ms += LIFE_MS
    await sees(there, ben, around=[])


async def test_a_tab_that_was_left_open_in_the_room_calls_nobody(site, clock):
    group, ana, ben = await friends(site, "Ana", "Ben")
    bens = await enter(site, group, ben, "Ben")
    await sees(site, ana, in_room=["Ben"])
    await Subscriber.connect(site, ben["token"], "around")
    clock.shift_ms += A_WHILE_MS
    await sees(site, ana, around=["Ben"], in_room=[])
    await bens.send("active")
    await sees(site, ana, in_room=["Ben"])


async def test_a_process_that_dies_is_noticed_and_a_removed_member_is_no_longer_around(serve, clock):
    here, there = await serve(), await serve()
    group, ana, ben, cy = await friends(here, "Ana", "Ben", "Cy")
    anas = await Subscriber.connect(here, ana["token"], "around")
    await Subscriber.connect(there, ben["token"], "around")
    cys = await Subscriber.connect(here, cy["token"], "around")
    await sees(here, ana, around=["Ben", "Cy"])
    await here.post(f"{group.path}/remove", ana["token"], player=cy["id"])
    assert await cys.closed() == 1013
    await sees(here, ana, around=["Ben"])
    assert (await here.get("/api/me/around", cy["token"]))["groups"] == []

    await there.engine.stop()
    anas.heard.clear()
    clock.shift_ms += LIFE_MS
    await anas.next("changed")
    await sees(here, ana, around=[])


async def test_home_has_the_last_room_then_the_invitation_then_the_group(site):
    newcomer = await site.post("/api/guests")
    assert not (await site.get("/api/rooms", newcomer["token"]))["returning"]
    code, ana, ben = await site.race("Ana", "Ben")
    bens = await Subscriber.connect(site, ben.token, "home")
    for bot in (ana, ben):
        await bot.act("give_up")

    async def home(part):
        return (await site.get("/api/home", ben.token))[part]

    last = await eventually(lambda: home("last_room"))
    assert (last["code"], last["rivals"], last["more_rivals"]) == (code, ["Ana"], 0)
    assert (await site.get("/api/rooms", ben.token))["returning"]
    await bens.next("changed")

    group = (await site.post(f"/api/rooms/{code}/1/group", ana.token, title="Ours"))["id"]
    assert (await home("invitations"), await home("groups")) == ({group: "Ours"}, [])
    await site.post(f"/api/groups/{group}/join", ben.token)
    assert (await home("invitations"), [each["id"] for each in await home("groups")]) == ({}, [group])

    await ana.send("remove", player=ben.id)
    await ben.closed()
    assert await home("last_room") is None


async def test_a_merge_in_the_middle_of_a_race_passes_on_the_seat_and_the_shown_board(site):
    group, old, ben = await friends(site, "Ana", "Ben")
    new = await site.post("/api/guests")
    anas, bens = await enter(site, group, old, "Ana"), await enter(site, group, ben, "Ben")
    await anas.send("show_board", shown=True)
    await anas.until(lambda: anas.room["showing"])
    await begin_round(anas, bens)
    await anas.stroke(SMALL.changes[:2])
    await merge(site, old, new)
    room = await site.registry.state_of(bens.room["code"])
    assert set(room.race.seats) == {new["id"], ben["id"]}
    assert (await site.get("/api/me/export", new["token"]))["details"]["shows board in groups"] == [group.id]


async def test_a_former_member_keeps_their_own_rounds_after_a_merge(site):
    group, ana, old = await friends(site, "Ana", "Ben")
    anas, new = await enter(site, group, ana, "Ana"), await site.post("/api/guests")
    await race_round(site, anas, await enter(site, group, old, "Ben"))
    await site.post(f"{group.path}/leave", old["token"])
    await merge(site, old, new)
    replay = await site.get(f"/api/rooms/{anas.room['code']}/1/replay", new["token"])
    assert {result["player"] for result in replay["results"]} == {ana["id"], new["id"]}


async def test_nobody_is_their_own_rival_on_the_home_page_after_a_merge(site):
    code, new = await site.new_room(), await site.post("/api/guests")
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    await race_round(site, ana, ben)
    await settled(site)
    await merge(site, {"id": ana.id}, new)
    assert (await site.get("/api/home", new["token"]))["last_room"]["rivals"] == ["Ben"]
