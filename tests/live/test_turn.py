"""The process's turn: moves go the quick way, and trouble holds up its own room alone."""

import asyncio

import pytest
from prometheus_client import REGISTRY

from stonefall.live.writing import batch
from stonefall.race import events as ev
from stonefall.store import keys
from stonefall.store.logs import EMPTY, Entry
from stonefall.store.store import open_store
from tests.support.nodes import cluster_of, owner_of, redis_nodes
from tests.support.relay import relay_to
from tests.support.waiting import eventually

QUICK = b"append_quickly"


async def stored_strokes(site, code):
    entries = [entry async for entry in site.store.logs.read(code)]
    return [event.seq for entry in entries for event in entry.events() if isinstance(event, ev.Stroked)]


async def test_strokes_make_no_task_each(site, monkeypatch):
    races = [await site.race("Ana") for _ in range(10)]
    made, create_task = [], asyncio.create_task

    def counted(coroutine, **options):
        made.append(coroutine.__qualname__)
        return create_task(coroutine, **options)

    monkeypatch.setattr(asyncio, "create_task", counted)
    for cell in range(15):
        for _, ana in races:
            await ana.post([[cell, 1]])
        for _, ana in races:
            await ana.acked()
    # Each room may also have checked its log, as an idle one does.
    assert made.count("Writer._run") < 50


async def test_a_slow_hook_holds_up_its_own_room_alone(site):
    (_, ana), (_, ben) = await site.race("Ana"), await site.race("Ben")
    entered, let_go = asyncio.Event(), asyncio.Event()

    async def slow(_event, _room):
        entered.set()
        await let_go.wait()

    site.engine.hooks.before_append(ev.Said).add(slow)
    await ana.send("chat", text="wait")
    await entered.wait()
    await ana.post([[0, 1]])
    await ben.stroke([[0, 1]])
    assert not ana.heard("ack")
    let_go.set()
    await ana.acked()


async def test_a_bug_in_one_room_closes_that_room_alone(site, monkeypatch):
    (broken, ana), (_, ben) = await site.race("Ana"), await site.race("Ben")
    decide = batch.decide
    monkeypatch.setattr(
        batch, "decide", lambda room, *rest: 1 / 0 if room.code == broken else decide(room, *rest)
    )
    await ana.post([[0, 1]])
    await ben.stroke([[0, 1]])
    await ana.closed()
    assert ana.heard("error")[0]["code"] == "server-fault"


@pytest.mark.slow
async def test_a_stalled_node_holds_up_its_own_rooms_alone(serve, tmp_path):
    async with redis_nodes(tmp_path) as nodes:
        cluster = await cluster_of(nodes, 2)
        site = await serve(redis_url=f"redis+cluster://127.0.0.1:{cluster[0].port}")
        racer_on = {}
        while len(racer_on) < 2:
            code, ana, ben = await site.race("Ana", "Ben")
            racer_on[(await owner_of(keys.room_log(code), cluster)).port] = ana, ben
        (stalled, _), (free, rival) = (racer_on[node.port] for node in cluster)
        await cluster[0].ask("CLIENT", "PAUSE", 60_000, "WRITE")
        await stalled.post([[0, 1]])
        for cell in range(3):
            await free.stroke([[cell, 1]])
        await rival.until(lambda: rival.racers[free.id]["decided"] == 3)
        assert not stalled.heard("ack")
        assert not stalled.heard("storage"), "the other room waited until the write timed out"
        await cluster[0].ask("CLIENT", "UNPAUSE")
        await stalled.acked()


async def test_a_stroke_whose_reply_is_lost_is_stored_once(serve, redis_url):
    async with relay_to(redis_url) as line:
        site = await serve(redis_url=f"redis://127.0.0.1:{line.port}")
        code, ana = await site.race("Ana")
        sent = []

        def lose_the_reply(data, upstream):
            if upstream and QUICK in data:
                sent.append(data)
            return None if sent and not upstream else data

        line.intercept = lose_the_reply
        await ana.post([[0, 1]])
        await ana.until(lambda: ana.heard("storage"))
        line.intercept = lambda data, _: data
        await ana.stroke([[1, 1]])
        assert await stored_strokes(site, code) == [1, 2]
        assert [ack["seq"] for ack in ana.heard("ack")] == [1, 2]


async def test_a_stroke_is_stored_after_redis_has_lost_its_functions(site, redis):
    code, ana = await site.race("Ana")
    await redis.function_flush()
    await ana.stroke([[0, 1]])
    assert await stored_strokes(site, code) == [1]


async def test_strokes_alone_keep_a_log_from_expiring(serve, redis, clock):
    site = await serve(keep_replay_days=90)
    code, ana = await site.race("Ana", time_limit_s=3600)
    await ana.stroke([[0, 1]])
    await redis.expire(keys.room_log(code), 86_400)
    clock.shift_ms += 601_000
    await ana.stroke([[1, 1]])
    assert round(await redis.ttl(keys.room_log(code)) / 86_400) == 90


async def test_strokes_are_published_only_while_another_process_has_viewers(serve, redis):
    first, second = await serve(), await serve()
    code, ana = await first.race("Ana")
    await ana.stroke([[0, 1]])
    async with redis.monitor() as monitor:

        async def is_published(cell):
            await ana.stroke([[cell, 1]])
            while QUICK.decode() not in (command := (await monitor.next_command())["command"]):
                pass
            return command.endswith(" publish")

        assert not await is_published(1)
        watcher = await second.visit(code)
        await ana.until(lambda: ana.room["spectators"] == 1)
        assert await is_published(2)
    await watcher.until(lambda: watcher.racers[ana.id]["decided"] == 3)


async def test_an_acknowledgement_and_an_update_share_a_write(serve):
    site = await serve()
    code, ana, ben = await site.race("Ana", "Ben")
    async with relay_to(site.url) as line:
        writes = []
        line.intercept = lambda data, _: writes.append(data) or data
        site.url = f"http://127.0.0.1:{line.port}"
        ana = await site.visit(code, like=ana)
        await ana.seated()

        async def shared():
            await ben.post([[0, 1 + ben.seq % 2]])
            await ana.stroke([[0, ana.seq % 2]])
            return any(b"\xa3ack" in data and b"\xa6update" in data for data in writes)

        await eventually(shared)


async def test_a_turn_of_strokes_is_timed(site):
    _, ana = await site.race("Ana")
    before = REGISTRY.get_sample_value("stonefall_commit_seconds_count")
    await ana.stroke([[0, 1]])
    assert REGISTRY.get_sample_value("stonefall_commit_seconds_count") > before


@pytest.mark.parametrize("is_full", [False, True])
async def test_quiet_rooms_check_their_logs_together_and_read_none(site, redis, caplog, is_full):
    for _ in range(5):
        await site.race("Ana")
    if is_full:
        await redis.config_set("maxmemory", 1)
    try:
        async with redis.monitor() as monitor:
            while "check_tips 5 " not in (await monitor.next_command())["command"]:
                pass
            while "check_tips 5 " not in (command := (await monitor.next_command())["command"]):
                assert not command.startswith("XRANGE")
        assert "outage ended" not in caplog.text
    finally:
        await redis.config_set("maxmemory", 0)


async def test_a_quiet_room_finds_an_entry_that_nobody_published(site):
    code, ana = await site.race("Ana")
    *_, last = [entry async for entry in site.store.logs.read(code)]
    stroked = ev.Stroked(site.store.clock.now(), ana.id, "other", 1, "mark", ((0, 1),))
    stored = asyncio.get_running_loop().create_future()
    site.store.logs.append_quickly(code, Entry.following(last.id, [stroked]), False, stored.set_result)
    assert await stored == 1
    await ana.until(lambda: ana.racers[ana.id]["decided"] == 1)


@pytest.mark.slow
async def test_calls_are_no_longer_grouped_where_one_address_hides_a_cluster(tmp_path):
    async with redis_nodes(tmp_path) as nodes:
        (node,) = await cluster_of(nodes, 1)
        async with open_store(f"redis://127.0.0.1:{node.port}") as store:
            await store.logs.install()
            answers = asyncio.Queue()

            async def check_two():
                for code in ("AAAAAA", "BBBBBB"):
                    store.logs.check_tip(code, EMPTY, answers.put_nowait)
                return [await answers.get(), await answers.get()]

            assert all(isinstance(answer, Exception) for answer in await check_two())
            assert await check_two() == [1, 1]
