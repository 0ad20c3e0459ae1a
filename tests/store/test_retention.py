"""What players make is kept for good, unless the operator sets a limit."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest
from redis.asyncio import Redis

from stonefall.store import keys
from stonefall.store.logs import Entry
from stonefall.store.redis.managed import borrowed_redis, folder_for_rounds, managed_redis
from stonefall.store.rounds import ARCHIVED, IN_FOLDER
from stonefall.store.shelf import archive_name
from stonefall.store.store import open_store
from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.days import begin, finish, pin
from tests.support.process import server_process
from tests.support.released import check_opens_whole, kept_in
from tests.support.sealing import answers_about, moved, sealed
from tests.support.waiting import eventually

DAY_S = 86_400
MADE_BY_PLAYERS = ("sf:{*}:log", "sf:{*}:rounds", "sf:ghost:*")


async def days_left(redis):
    """Of all that players made. None stands for no expiry."""
    lives = [await redis.ttl(key) for pattern in MADE_BY_PLAYERS for key in await redis.keys(pattern)]
    return {None if life == -1 else round(life / DAY_S) for life in lives}


async def until_days_left(redis, days):
    async def has_come():
        return await days_left(redis) == days

    await eventually(has_come)


async def busy_day(site):
    """A daily with a ghost that a friend has raced, an attempt that is left open, and a race."""
    await pin(site, (await site.get("/api/daily"))["date"])
    ana = await begin(site, await site.post("/api/guests"), "Ana")
    await finish(site, ana)
    ghost = await site.post(f"/api/rooms/{ana.room['code']}/1/ghost", ana.token)
    friend = await site.post("/api/guests")
    against = await site.post("/api/solo", friend["token"], chart={"source": "ghost", "id": ghost["id"]})
    ben = await site.visit(against["code"], like=friend)
    await ben.seated()
    await finish(site, ben)
    cy = await begin(site, await site.post("/api/guests"), "Cy")
    await cy.stroke([(0, 1)])
    code, dee = await site.race("Dee")
    await finish(site, dee)
    for bot in (ana, ben, dee):
        await sealed(site, bot.room["code"])
    for bot in (ana, ben, cy, dee):
        await bot.socket.close()
    return code


async def test_by_default_nothing_that_players_made_expires(serve, redis):
    await busy_day(await serve(seal_after_ms=0))
    assert len(await redis.keys("sf:ghost:*")) == 2
    assert await days_left(redis) == {None}


async def test_a_limit_that_is_set_changed_or_lifted_reaches_what_is_stored(serve, redis):
    site = await serve(seal_after_ms=0, keep_replay_days=30)
    await busy_day(site)
    assert await days_left(redis) == {30}
    lobby = await site.new_room()
    for days in (10, 60, None, 20):
        await site.engine.stop()
        site = await serve(keep_replay_days=days)
        await until_days_left(redis, {days, 1})
    assert round(await redis.ttl(keys.room_log(lobby)) / DAY_S) == 1


async def test_a_round_leaves_the_data_folder_when_its_limit_has_passed(serve, redis, redis_url, clock):
    site = await serve(seal_after_ms=0, keep_replay_days=2)
    code, ana = await site.race("Ana")
    await finish(site, ana)
    await moved(redis, code, IN_FOLDER)
    file = folder_for_rounds(redis_url) / archive_name(code, 1)

    async def waits_for_the_limit():
        return (await redis.zscore(keys.TO_FOLDER, f"{code}:1") or 0) > site.store.clock.now() + DAY_S * 1000

    await eventually(waits_for_the_limit)
    assert file.exists()
    await redis.pexpire(keys.room_rounds(code), 1)
    clock.shift_ms += 3 * DAY_S * 1000
    await eventually(lambda: not file.parent.exists())


async def test_no_limit_deletes_what_is_in_an_archive(serve, redis, tmp_path):
    site = await serve(seal_after_ms=0, keep_replay_days=2, archive_url=str(tmp_path))
    code, ana = await site.race("Ana")
    await finish(site, ana)
    await moved(redis, code, ARCHIVED)
    await site.engine.stop()
    await (await serve(keep_replay_days=1)).engine.retention.sweep()
    assert await redis.ttl(keys.room_rounds(code)) == -1


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-2-club"])
async def test_what_a_release_stored_stops_expiring(serve, redis, clock, name):
    folder, site = Path(__file__).with_name(name), await serve()
    await site.engine.stop()
    clock.set(kept_in(folder)["time"])
    await site.store.backups.restore(folder / "data.backup", replace=False)
    assert 90 in await days_left(redis)

    site = await serve()

    async def only_lobbies_expire():
        return await days_left(redis) <= {None, 1}

    await eventually(only_lobbies_expire)
    for key in await redis.keys():
        if await redis.ttl(key) > 0:
            await redis.delete(key)
    await check_opens_whole(site, folder)


@pytest.mark.parametrize("shortened", [False, True])
async def test_an_attempt_on_its_last_day_is_not_taken_for_a_lobby(serve, redis, shortened):
    site = await serve(keep_replay_days=90)
    await pin(site, (await site.get("/api/daily"))["date"])
    bot = await begin(site, await site.post("/api/guests"), "Ana")
    if shortened:
        await site.engine.sealing.seal(bot.room["code"])
    await site.engine.stop()
    await redis.expire(keys.room_log(bot.room["code"]), 600)
    await serve()
    await until_days_left(redis, {None})


async def test_a_damaged_log_does_not_leave_the_rest_to_expire(site, redis):
    await site.engine.stop()
    for key in (keys.room_log("BROKEN"), "sf:ghost:kept"):
        await redis.set(key, "1-0 nonsense", ex=DAY_S)
    await redis.delete(keys.RETAINED)
    await site.engine.retention.sweep()
    assert await days_left(redis) == {None}


async def test_logs_keep_an_expiry_while_a_process_of_format_2_lives(serve, redis, clock):
    old_node = {"0123456789ab": 2**50}
    await redis.zadd(keys.NODES, old_node)
    site = await serve()
    await site.race("Ana")
    await site.engine.retention.sweep()
    assert await days_left(redis) == {90}
    await redis.zrem(keys.NODES, *old_node)
    await eventually(lambda: not site.store.shares_with_older)
    await site.engine.retention.sweep()
    assert await days_left(redis) == {None}


async def test_repeating_an_append_keeps_a_log_that_has_no_expiry(redis_url, redis):
    async with open_store(redis_url) as store:
        entry = Entry.following("0-0", [])
        for _ in range(2):
            assert await store.logs.append("ROOM", entry, None)
    assert await redis.ttl(keys.room_log("ROOM")) == -1


@pytest.mark.parametrize("name", ["short", "long" * 30])
async def test_whoever_reaches_a_managed_redis_finds_its_rounds(tmp_path, name):
    async with managed_redis(tmp_path / name) as url, borrowed_redis(tmp_path / name, None, False) as lent:
        assert folder_for_rounds(url) == folder_for_rounds(lent) == tmp_path / name / "sealed"
    assert folder_for_rounds(f"unix://{tmp_path}/redis.sock") is None
    assert folder_for_rounds("redis://127.0.0.1:1") is None


@pytest.mark.slow
async def test_the_commands_carry_rounds_from_one_data_folder_to_another(serve, redis, redis_url, tmp_path):
    site = await serve(seal_after_ms=0)
    code = await busy_day(site)
    await moved(redis, code, IN_FOLDER)
    before = await answers_about(site, code)
    for key in await redis.keys("sf:ghost:*"):
        await redis.expire(key, 90 * DAY_S)
    for command, folder in (("backup", folder_for_rounds(redis_url).parent), ("restore", tmp_path / "new")):
        run = [sys.executable, "-m", "stonefall", command, tmp_path / "copy", "--data-dir", folder]
        await asyncio.to_thread(subprocess.run, run, check=True)
    assert (tmp_path / "new/sealed" / archive_name(code, 1)).exists()
    async with managed_redis(tmp_path / "new") as url, Redis.from_url(url) as restored:
        assert await days_left(restored) == {None}
        other = await serve(redis_url=url)
        assert await answers_about(other, code) == before
        await other.engine.stop()


@pytest.mark.slow
async def test_several_workers_share_the_data_folder(tmp_path, http):
    flags = ("--workers", 2, "--data-dir", tmp_path)
    async with server_process(*flags, env={"STONEFALL_SEAL_AFTER_MS": "0"}) as server:
        site = Site(server.url, http)
        code, ana = await site.race("Ana")
        await ana.stroke(SMALL.changes)
        async with Redis.from_url((tmp_path / "redis.url").read_text()) as redis:
            await moved(redis, code, IN_FOLDER)
        assert (tmp_path / "sealed" / archive_name(code, 1)).exists()
        # At once, so that each has a connection of its own, which either worker may take.
        for answer in await asyncio.gather(*(site.get(f"/api/rooms/{code}/1/replay") for _ in range(6))):
            assert answer["replay"]
