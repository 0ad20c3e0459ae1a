"""Sealed rounds in a folder, and in a real S3-compatible store."""

import secrets
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from stonefall.store import keys
from stonefall.store.archive import Archive
from stonefall.store.errors import StoreError
from stonefall.store.rounds import ARCHIVED, archive_name
from tests.support.days import begin, finish, pin
from tests.support.relay import relay_to
from tests.support.s3 import BUCKET, CREDENTIALS, s3_store
from tests.support.sealing import answers_about, sealed
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def s3(tmp_path_factory):
    async with s3_store(tmp_path_factory.mktemp("s3")) as url:
        yield url


@asynccontextmanager
async def in_s3(endpoint, monkeypatch):
    async with relay_to(endpoint) as line:
        for name, value in CREDENTIALS.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("AWS_ENDPOINT", f"http://127.0.0.1:{line.port}")

        def set_away(away):
            line.intercept = lambda data, _: None if away else data

        yield SimpleNamespace(url=f"s3://{BUCKET}/{secrets.token_hex(4)}", set_away=set_away)


@pytest.fixture
async def folder(tmp_path):
    path, aside = tmp_path / "archive", tmp_path / "aside"
    path.mkdir()

    def set_away(away):
        if away:
            path.rename(aside)
            path.touch()
        else:
            path.unlink()
            aside.rename(path)

    return SimpleNamespace(url=str(path), set_away=set_away)


@pytest.fixture
async def bucket(s3, monkeypatch):
    async with in_s3(s3, monkeypatch) as archive:
        yield archive


@pytest.fixture(params=["folder", pytest.param("bucket", marks=pytest.mark.slow)])
def archive(request):
    return request.getfixturevalue(request.param)


async def archived(redis, code):
    async def moved():
        return await redis.hget(keys.room_rounds(code), "1") == ARCHIVED

    await eventually(moved)


async def finished(site, name="Ana"):
    code, bot = await site.race(name)
    await finish(site, bot)
    return code


async def test_a_replay_moves_to_the_archive_and_is_kept_for_good(archive, serve, redis, clock):
    site = await serve(archive_url=archive.url)
    code = await finished(site)
    before = await answers_about(site, code)
    clock.shift_ms += 30_000
    await archived(redis, code)
    await sealed(site, code)

    assert await redis.ttl(keys.room_rounds(code)) == -1
    await redis.delete(keys.room_log(code))
    after = await answers_about(await serve(archive_url=archive.url), code)
    assert after == before | {"1/replay": before["1/replay"] | {"can_join": False}}


async def test_while_the_archive_is_away_races_go_on_and_nothing_is_lost(
    archive, serve, redis, clock, caplog
):
    site = await serve(archive_url=archive.url, seal_after_ms=0)
    old = await finished(site)
    await archived(redis, old)

    archive.set_away(True)
    new = await finished(site)
    await eventually(lambda: "Sealed rounds wait in Redis" in caplog.text)
    waiting = await site.get(f"/api/rooms/{new}/1/replay")
    status, answer = await site.call("GET", f"/api/rooms/{old}/1/replay")
    assert (status, "archive" in answer["message"]) == (503, True)
    assert (await site.call("GET", "/readyz"))[0] == 200

    archive.set_away(False)
    clock.shift_ms += 10_000
    await archived(redis, new)
    assert await site.get(f"/api/rooms/{new}/1/replay") == waiting
    assert (await site.get(f"/api/rooms/{old}/1/replay"))["replay"]


async def test_rounds_sealed_before_there_was_an_archive_move_to_it(folder, serve, redis):
    site = await serve(seal_after_ms=0)
    code = await finished(site)
    await sealed(site, code)
    await site.engine.stop()
    await serve(archive_url=folder.url)
    await archived(redis, code)
    assert await redis.ttl(keys.room_rounds(code)) == -1


async def test_a_deleted_players_daily_leaves_the_archive_once_that_is_back(archive, serve, redis, clock):
    site = await serve(archive_url=archive.url, seal_after_ms=0)
    await pin(site, (await site.get("/api/daily"))["date"])
    bot = await begin(site, await site.post("/api/guests"), "Ana")
    code, kept = bot.room["code"], site.store.rounds.archive
    await finish(site, bot)
    await archived(redis, code)
    await sealed(site, code)
    await redis.delete(keys.room_log(code))
    assert (await site.get(f"/api/rooms/{code}/1/replay", bot.token))["replay"]

    archive.set_away(True)
    await site.post("/api/me/delete", bot.token)
    assert (await site.call("GET", f"/api/rooms/{code}/1/replay", bot.token))[0] == 404
    archive.set_away(False)
    clock.shift_ms += 10_000

    async def gone():
        return await kept.get(archive_name(code, 1)) is None

    await eventually(gone)


async def test_a_backup_holds_the_archive_and_restores_without_one(archive, serve, redis, tmp_path):
    site = await serve(archive_url=archive.url, seal_after_ms=0)
    code = await finished(site)
    await archived(redis, code)
    before = await answers_about(site, code)
    archive.set_away(True)
    with pytest.raises(StoreError, match="archive"):
        await site.store.backups.write(tmp_path / "copy")
    assert not (tmp_path / "copy").exists()
    archive.set_away(False)
    await site.store.backups.write(tmp_path / "copy")
    await site.engine.stop()

    await redis.flushall()
    plain = await serve()
    await plain.store.backups.restore(tmp_path / "copy", replace=False)
    assert await answers_about(plain, code) == before


def test_an_address_of_another_kind_is_refused():
    with pytest.raises(StoreError, match="s3:// or file://"):
        Archive("ftp://example.org/rounds")
