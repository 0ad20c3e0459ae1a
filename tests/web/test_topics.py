import asyncio

import aiohttp
import pytest

from stonefall.live.topics.kind import Kind
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.changes import KEPT_MS
from stonefall.web.topics.endpoint import MAX_TOPICS
from tests.support.topics import Subscriber
from tests.support.waiting import eventually

FENCE = "fence"


def declare(site, **kind):
    site.engine.topics.declare(Kind("thing", **{"gap_s": 0} | kind))
    site.engine.topics.declare(Kind(FENCE, gap_s=0))
    return site.engine.topics


async def heard_after_fence(topics, subscriber):
    """The topics that it was told of, by the time that a later change has come through."""
    await subscriber.subscribe(FENCE)
    topics.changed(FENCE)
    await subscriber.next("changed", topic=FENCE)
    await subscriber.now()
    return [(await subscriber.next("changed"))["topic"] for _ in subscriber.untaken("changed")]


async def test_a_change_in_one_process_reaches_only_its_subscribers_in_another(serve):
    here, there = await serve(), await serve()
    declare(here)
    ana, ben = [await Subscriber.connect(here, None, topic) for topic in ("thing:1", "thing:2")]
    there.engine.topics.changed("thing:1")
    first = await ana.next("changed")
    assert (first["topic"], first["spread_ms"]) == ("thing:1", 0)
    there.engine.topics.changed("thing:1")
    assert (await ana.next("changed"))["version"] > first["version"]
    assert await heard_after_fence(there.engine.topics, ben) == []
    await ana.send("unsubscribe", topic="thing:1")
    await ana.now()
    there.engine.topics.changed("thing:1")
    assert await heard_after_fence(there.engine.topics, ana) == []


async def test_a_subscription_tells_of_a_change_since_the_read_and_only_then(site, clock, redis):
    topics, ana = declare(site), await Subscriber.connect(site)

    async def is_behind(since):
        await ana.subscribe("thing", since=since)
        await ana.now()
        return [await ana.next("changed") for _ in ana.untaken("changed")] != []

    assert await is_behind(await ana.now() - 5000), "a restore may have come before this server's start"
    clock.shift_ms += 2000
    read_at = await ana.now()
    assert not await is_behind(read_at)
    await ana.send("unsubscribe", topic="thing")
    await ana.now()
    topics.changed("thing")
    await eventually(lambda: redis.exists(keys.CHANGES))
    clock.shift_ms += 2000
    assert await is_behind(read_at)
    read_at = await ana.now()
    assert not await is_behind(read_at)
    clock.shift_ms += KEPT_MS
    assert await is_behind(read_at), "a change that old would have been forgotten"


async def test_changes_in_a_gap_wait_for_its_end_unless_urgent(site):
    topics, ana = declare(site, gap_s=3600), await Subscriber.connect(site, None, "thing")
    topics.changed("thing")
    await ana.next("changed")
    topics.changed("thing")
    assert await heard_after_fence(topics, ana) == []
    topics.changed_urgently("thing")
    assert (await ana.next("changed"))["topic"] == "thing"


async def test_a_crowd_spreads_its_reads_and_is_told_no_sooner_than_it_has_read(site):
    topics = declare(site, reads_per_second=0.01)
    crowd = [await Subscriber.connect(site, None, "thing") for _ in range(5)]
    topics.changed("thing")
    assert {(await each.next("changed"))["spread_ms"] for each in crowd} == {400_000}
    topics.changed("thing")
    assert await heard_after_fence(topics, crowd[0]) == []


async def test_a_kind_admits_and_adds_names_that_cannot_be_subscribed_to(site, redis):
    ana, ben = await site.post("/api/guests"), await site.post("/api/guests")

    async def admit(_, player):
        if player is None:
            raise Refusal("no-identity", "Who are you?")
        return [f"own:{player}"]

    topics, nobody = declare(site, admit=admit), await Subscriber.connect(site)
    assert (await nobody.subscribe("thing"))["code"] == "no-identity"
    assert (await nobody.subscribe(f"own:{ana['id']}"))["code"] == "not-found"
    anas, bens = [await Subscriber.connect(site, guest["token"], "thing") for guest in (ana, ben)]
    assert not await redis.exists(keys.CHANGES)
    topics.changed(f"own:{ana['id']}")
    assert [await heard_after_fence(topics, each) for each in (anas, bens, nobody)] == [["thing"], [], []]
    assert 0 < await redis.pttl(keys.CHANGES) <= KEPT_MS
    assert ana["id"].encode() not in b"".join(await redis.zrange(keys.CHANGES, 0, -1))


async def test_a_player_is_sent_to_their_room_once_and_again_on_subscribing(site):
    ana, ben, seats = await site.post("/api/guests"), await site.post("/api/guests"), {}

    async def rooms(_, players):
        return {player: seats[player] for player in players & set(seats)}

    topics = declare(site, gap_s=3600, rooms=rooms)
    anas, bens = [await Subscriber.connect(site, guest["token"], "thing") for guest in (ana, ben)]
    for code in ("AAAA", "BBBB"):
        seats[ana["id"]] = code
        topics.changed("thing")
        assert (await anas.next("go"))["code"] == code
    topics.changed("thing")
    for each in (anas, bens):
        await heard_after_fence(topics, each)
        assert each.untaken("go") == []
    again = await Subscriber.connect(site, ana["token"], "thing")
    assert (await again.next("go"))["code"] == "BBBB"


async def test_news_is_each_players_own_and_is_not_repeated(site):
    topics, ana = declare(site), await site.post("/api/guests")
    anas, nobody = [await Subscriber.connect(site, token, "thing:7") for token in (ana["token"], None)]
    assert topics.followed("thing") == ["7"]
    for place in (1, 1, 2):
        topics.send_news("thing:7", {ana["id"]: {"place": place}}.get)
    await anas.now(), await nobody.now()
    assert [each["data"] for each in anas.untaken("news")] == [{"place": 1}, {"place": 2}]
    assert nobody.untaken("news") == []


async def test_a_feature_hears_of_a_players_first_arrival_and_last_leaving(site):
    ana, log = await site.post("/api/guests"), []

    async def arrived(*who):
        log.append(("arrived", *who))

    async def left(*who):
        log.append(("left", *who))

    topics = declare(site, arrived=arrived, left=left)
    first, second = [await Subscriber.connect(site, ana["token"], "thing:7") for _ in range(2)]
    await first.send("unsubscribe", topic="thing:7")
    await first.now()
    assert topics.present("thing") == {"7": {ana["id"]}}
    await second.close()
    await eventually(lambda: len(log) == 2)
    assert log == [("arrived", "7", ana["id"]), ("left", "7", ana["id"])]
    assert (topics.present("thing"), topics.followed("thing")) == ({}, [])


async def test_everyone_is_told_when_redis_has_lost_changes(site, redis):
    topics, ana = declare(site), await Subscriber.connect(site, None, "thing")
    assert await heard_after_fence(topics, ana) == []
    await redis.delete(keys.CHANGES)
    await ana.next("changed", topic="thing")


async def test_and_when_a_process_has_died_which_may_have_left_one_untold(site, redis):
    topics, ana = declare(site), await Subscriber.connect(site, None, "thing")
    await site.store.heartbeat("3.doomed")
    assert await heard_after_fence(topics, ana) == []
    await redis.zrem(keys.NODES, "3.doomed")
    await ana.next("changed", topic="thing")


async def test_a_change_after_the_end_starts_no_write(site):
    await site.engine.topics.close()
    before = asyncio.all_tasks()
    site.engine.topics.changed("thing:1")
    assert asyncio.all_tasks() == before


async def test_the_socket_has_limits_and_outlives_bad_messages(site):
    declare(site)
    ana = await Subscriber.connect(site, None, *(f"thing:{number}" for number in range(MAX_TOPICS)))
    assert (await ana.subscribe("thing:more"))["code"] == "limit"
    assert (await ana.subscribe("thing:0"))["type"] == "subscribed"
    for frame in (b"\xc1", b"\x90", b"\x91" * 200, b"\x80" * 300):
        await ana.socket.send_bytes(frame)
        assert (await ana.next("error"))["code"] == "bad-message"
    await ana.socket.send_str("{}")
    await ana.send("subscribe", topic="x" * 129)
    await ana.send("subscribe", topic="thing", since=-1)
    await ana.now()
    assert [each["code"] for each in ana.untaken("error")] == ["bad-message"] * 3


async def test_it_is_guarded_and_closed_as_a_rooms_socket_is(site):
    url, guest = f"{site.url}/api/topics/socket", await site.post("/api/guests")
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await site.http.ws_connect(f"{url}?v=1", origin="https://elsewhere.example")
    assert await Subscriber(await site.http.ws_connect(f"{url}?v=0")).closed() == 4400
    deleted, other = await Subscriber.connect(site, guest["token"]), await Subscriber.connect(site)
    await deleted.now(), await other.now()
    await site.post("/api/me/delete", guest["token"])
    assert await deleted.closed() == 1013
    await site.engine.stop()
    assert await other.closed() == 1013
