"""Sealing, as the people in a room meet it: they do not."""

import asyncio
from itertools import count

import pytest

from stonefall.live.afterwards.sealing import ABANDONED_MS
from stonefall.live.room import LiveRoom
from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable
from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.days import begin, finish, pin
from tests.support.sealing import answers_about, is_short, sealed, settled, whole_log
from tests.support.waiting import eventually

NEVER_MS = 3_600_000


def screen(bot):
    return bot.room, bot.drawing, bot.racers, bot.boards, bot.chat


async def finished_race(site, **options):
    code, ana, ben = await site.race("Ana", "Ben", **options)
    await ana.stroke([(0, 1), (1, 1)])
    await ana.stroke(action="undo")
    await ana.act("drop")
    await ben.send("chat", text="good luck")
    await ben.stroke(SMALL.changes)
    await finish(site, ana)
    await settled(site)
    return code, ana, ben


async def test_a_round_is_sealed_within_a_minute_and_the_room_goes_on(serve, clock):
    site, other = await serve(), await serve()
    code, ana, ben = await finished_race(site)
    before, seen = await answers_about(site, code), screen(await other.visit(code, like=ben))

    clock.shift_ms += 30_000
    await sealed(site, code)

    assert "Stroked" not in await whole_log(site, code)
    fresh = await serve()
    assert await answers_about(fresh, code) == before
    assert screen(await fresh.visit(code, like=ben)) == seen
    await ana.act("rematch")
    await ben.until(lambda: ben.phase == "lobby")
    await start(ana, ben)
    await finish(site, ben, wait=False)
    await ana.act("give_up")
    await settled(site)
    clock.shift_ms += 30_000
    await sealed(site, code, 2)
    assert (await answers_about(site, code))["1/replay"]["replay"] == before["1/replay"]["replay"]
    assert (await site.get(f"/api/rooms/{code}/2/replay"))["rounds"] == 2
    assert not ana.heard("error") + ben.heard("error")


async def test_rooms_that_race_one_chart_store_it_once(serve, redis):
    site = await serve(seal_after_ms=0)
    for _ in range(2):
        await sealed(site, (await finished_race(site))[0])
    assert len(await redis.keys(keys.chart("*"))) == 1


async def test_an_abandoned_attempt_shrinks_and_can_be_resumed(serve, clock, redis):
    site = await serve()
    guest = await site.post("/api/guests")
    await pin(site, (await site.get("/api/daily"))["date"])
    bot = await begin(site, guest, "Ana")
    code = bot.room["code"]
    for number in range(50):
        await bot.stroke([(number % 15, 1 + number // 15 % 2)])
    await bot.socket.close()
    before = await redis.memory_usage(keys.room_log(code), samples=0)

    clock.shift_ms += ABANDONED_MS
    await eventually(lambda: is_short(site, code))

    assert await redis.memory_usage(keys.room_log(code)) < before / 3
    assert await redis.ttl(keys.room_log(code)) == -1
    back = await (await serve()).visit(code, like=guest)
    await back.seated()
    assert (await back.stroke(action="undo"))["changes"] == [[4, 1]]
    await finish(site, back)
    (run,) = (await site.get(f"/api/rooms/{code}/1/replay", guest["token"]))["replay"]["runs"]
    assert len(run["moves"]) == 53


async def test_a_race_goes_on_in_two_processes_while_its_log_is_shortened(serve):
    site, other = await serve(), await serve()
    code = await site.new_room()
    ana, ben = await site.join(code, "Ana"), await other.join(code, "Ben")
    await start(ana, ben)

    async def draw(bot):
        for number in range(30):
            await bot.stroke([(number % 15, 1 + number // 15 % 2)])

    drawing = asyncio.gather(draw(ana), draw(ben))
    while not drawing.done():
        await site.engine.sealing.seal(code)
    await drawing
    for bot in (ana, ben):
        await finish(site, bot, wait=False)
    await ana.until(lambda: ana.phase == "finished")
    runs = (await site.get(f"/api/rooms/{code}/1/replay"))["replay"]["runs"]
    assert [len(run["moves"]) for run in runs] == [32, 32]
    assert "Resumed" in await whole_log(site, code)


async def test_a_stroke_that_makes_a_process_read_the_short_log_is_acknowledged(serve, monkeypatch):
    site, deaf = await serve(), await serve()
    code = await site.new_room()
    ana, ben = await site.join(code, "Ana"), await deaf.join(code, "Ben")
    await start(ana, ben)

    async def never(_):
        await asyncio.Event().wait()

    async with deaf.registry.open(code) as room:
        for name in ("hear", "check_log"):
            monkeypatch.setattr(LiveRoom, name, unless_it_is(room, getattr(LiveRoom, name)))
        await ana.stroke([(0, 1)])
        await site.engine.sealing.seal(code)
        deaf.engine.hooks.chart_delivered.add(never)
        assert (await ben.stroke([(1, 1)]))["changes"] == [[1, 1]]


def unless_it_is(deaf_room, method):
    return lambda room, *more: None if room is deaf_room else method(room, *more)


async def test_a_process_that_missed_the_end_of_a_round_catches_up_from_the_short_log(serve, monkeypatch):
    site, deaf = await serve(seal_after_ms=0), await serve(seal_after_ms=NEVER_MS)
    code, ana = await site.race("Ana")
    watcher = await deaf.visit(code)
    async with deaf.registry.open(code) as room:
        with monkeypatch.context() as patch:
            for name in ("hear", "check_log"):
                patch.setattr(LiveRoom, name, unless_it_is(room, getattr(LiveRoom, name)))
            patch.setattr(room, "submit", lambda *_: None)
            patch.setattr(deaf.registry.settlement, "settle_soon", lambda *_: None)
            await finish(site, ana)
            await sealed(site, code)
            assert watcher.phase == "racing"
    await watcher.until(lambda: watcher.phase == "finished")
    assert watcher.room["results"] == ana.room["results"]


async def test_sealing_gives_a_delayed_spectator_nothing_early(serve, clock):
    site = await serve(seal_after_ms=0)
    code, ana = await site.race("Ana", visibility="delayed", delay_s=300)
    clock.shift_ms += 100_000
    await finish(site, ana)
    await sealed(site, code)

    fresh = await serve()
    late = await fresh.visit(code)
    assert (late.phase, late.boards[ana.id]["marks"]) == ("racing", [0] * 16)
    assert (await fresh.call("GET", f"/api/rooms/{code}/1/replay"))[0] == 409
    clock.shift_ms += 301_000
    await late.until(lambda: late.phase == "finished")

    async def without_strokes():
        return "Stroked" not in await whole_log(site, code)

    await eventually(without_strokes)


@pytest.mark.parametrize("archived", [False, True])
async def test_dying_after_any_write_loses_nothing(serve, redis, monkeypatch, tmp_path, archived):
    site = await serve(archive_url=str(tmp_path) if archived else None, seal_after_ms=NEVER_MS)
    code, *bots = await finished_race(site)
    for bot in bots:
        await bot.socket.close()
    await site.engine.stop()
    before = {key: await redis.dump(key) for key in await redis.keys()}
    call, store = site.store.pipeline.call, site.store

    async def seal():
        await site.engine.sealing.seal(code)
        if archived:
            await store.rounds.update(store.rounds.in_archive, code, 1)

    async def stored():
        record, outcomes = await store.rounds.get(code, 1), await store.results.of_room(code)
        return record, outcomes, await store.charts.of(outcomes[0]), await whole_log(site, code)

    await seal()
    once = await stored()
    for last_call in count(1):
        await redis.flushall()
        for key, dump in before.items():
            await redis.restore(key, 0, dump, replace=key == keys.CHANGES.encode())
        calls = count(1)

        async def dying(*arguments, calls=calls, last_call=last_call):
            if next(calls) > last_call:
                raise StoreUnavailable
            return await call(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(store.pipeline, "call", dying)
            try:
                await seal()
                break
            except StoreUnavailable:
                pass
        # The work that is left is still listed, so any process takes it up.
        assert await redis.zcard(keys.TO_SEAL) or (archived and await redis.zcard(keys.TO_ARCHIVE))
        await seal()
        assert await stored() == once, last_call
    assert last_call > 8
