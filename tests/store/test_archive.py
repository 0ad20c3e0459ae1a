"""Sealed rounds in a folder, and in a real S3-compatible store."""

import secrets
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp import web

from stonefall.features.admin.health import storage_health
from stonefall.live.afterwards.archiving import Archiving
from stonefall.store import keys
from stonefall.store.archive import Archive, ArchiveUnavailable
from stonefall.store.errors import StoreError
from stonefall.store.redis.managed import folder_for_rounds
from stonefall.store.rounds import ARCHIVED, IN_FOLDER
from stonefall.store.shelf import archive_name
from tests.support.days import begin, finish, pin
from tests.support.relay import relay_to
from tests.support.s3 import BUCKET, CREDENTIALS, s3_store
from tests.support.sealing import answers_about, moved, sealed
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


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
    await moved(redis, code, ARCHIVED)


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


async def test_rounds_in_the_data_folder_move_to_an_archive_that_is_set_later(
    folder, serve, redis, redis_url
):
    site = await serve(seal_after_ms=0)
    code = await finished(site)
    await moved(redis, code, IN_FOLDER)
    before = await answers_about(site, code)
    await site.engine.stop()
    site = await serve(archive_url=folder.url)
    await archived(redis, code)
    await eventually(lambda: not (folder_for_rounds(redis_url) / archive_name(code, 1)).exists())
    assert await answers_about(site, code) == before


async def test_the_data_folder_can_be_named_as_the_archive(serve, redis, redis_url):
    site = await serve(seal_after_ms=0)
    code = await finished(site)
    await moved(redis, code, IN_FOLDER)
    await site.engine.stop()
    site = await serve(archive_url=str(folder_for_rounds(redis_url)))
    await archived(redis, code)
    await site.store.rounds.update(site.store.rounds.in_folder, code, 1)
    assert (await site.get(f"/api/rooms/{code}/1/replay"))["replay"]


async def test_with_a_redis_of_ones_own_rounds_stay_in_it_until_there_is_an_archive(
    folder, serve, redis, redis_url
):
    async with relay_to(redis_url) as line:
        url = f"redis://127.0.0.1:{line.port}"
        site = await serve(redis_url=url, seal_after_ms=0)
        code = await finished(site)
        await sealed(site, code)
        await site.engine.stop()
        assert await redis.hstrlen(keys.room_rounds(code), "1") > 100
        assert await redis.ttl(keys.room_rounds(code)) == -1
        await serve(redis_url=url, archive_url=folder.url)
        await archived(redis, code)


@pytest.mark.parametrize("of_format_2", [False, True])
@pytest.mark.parametrize(
    "mistake", ["mistyped", "unmounted", "unset", pytest.param("no bucket", marks=pytest.mark.slow)]
)
async def test_a_wrong_archive_loses_nothing_and_says_so(
    wrong_archive, folder, serve, redis, clock, tmp_path, caplog, mistake, of_format_2
):
    site = await serve(archive_url=folder.url, seal_after_ms=0)
    old = await finished(site)
    await pin(site, (await site.get("/api/daily"))["date"])
    leaver = await begin(site, await site.post("/api/guests"), "Ben")
    await finish(site, leaver)
    for code in (old, leaver.room["code"]):
        await archived(redis, code)
    await site.engine.stop()
    if of_format_2:
        await redis.delete(keys.ARCHIVES)
        shutil.rmtree(tmp_path / "archive/sites")
    files = set(tmp_path.rglob("*"))

    site = await serve(archive_url=wrong_archive, seal_after_ms=0)
    await eventually(lambda: "archive" in caplog.text)
    assert (await site.call("GET", f"/api/rooms/{old}/1/replay"))[0] == 503
    with pytest.raises(ArchiveUnavailable, match="NoSuchBucket" if mistake == "no bucket" else "archive"):
        await site.store.backups.write(tmp_path / "copy")
    assert of_format_2 or "archive" in " ".join((await storage_health(site.store)).warnings)
    await site.post("/api/me/delete", leaver.token)
    new = await finished(site)
    await sealed(site, new)
    await Archiving(site.store, site.store.rounds.in_archive).archive_due()
    assert (await site.get(f"/api/rooms/{new}/1/replay"))["replay"]
    assert set(tmp_path.rglob("*")) == files
    await site.engine.stop()

    clock.shift_ms += 60_000
    site = await serve(archive_url=folder.url)
    await archived(redis, new)
    await eventually(lambda: not (tmp_path / "archive" / archive_name(leaver.room["code"], 1)).exists())
    for code in (old, new):
        assert (await site.get(f"/api/rooms/{code}/1/replay"))["replay"]


@pytest.fixture
def wrong_archive(request, mistake, tmp_path):
    (tmp_path / "mount").mkdir()
    if mistake == "no bucket":
        request.getfixturevalue("bucket")
    return {
        "mistyped": str(tmp_path / "arhcive"),
        "unmounted": str(tmp_path / "mount"),
        "unset": None,
        "no bucket": "s3://mistyped/rounds",
    }[mistake]


async def test_a_site_whose_archive_is_lost_for_good_can_go_on_with_a_new_one(folder, serve, redis, tmp_path):
    site = await serve(archive_url=folder.url, seal_after_ms=0)
    old = await finished(site)
    await archived(redis, old)
    shutil.rmtree(folder.url)
    Path(folder.url).mkdir()  # noqa: ASYNC240
    new, lost = await finished(site), []
    await sealed(site, new)
    await site.store.backups.write(tmp_path / "copy", on_missing=lost.append)
    await site.store.backups.restore(tmp_path / "copy", replace=True)
    assert [old in str(missing) for missing in lost] == [True]
    await archived(redis, new)
    replay = await site.get(f"/api/rooms/{old}/1/replay")
    assert (replay["replay"], replay["results"][0]["name"]) == (None, "Ana")


@pytest.fixture
async def plain_s3(aiohttp_server, monkeypatch):
    """A stand-in for a store that has no bulk delete, and that refuses with the code that it is given."""
    store = SimpleNamespace(objects={}, refusal=None)

    def error(status, code):
        body = f'<?xml version="1.0" encoding="UTF-8"?>\n<Error><Code>{code}</Code></Error>'
        return web.Response(status=status, text=body)

    async def answer(request):
        if store.refusal:
            return error(*store.refusal)
        if request.method == "PUT":
            store.objects[request.path] = await request.read()
            return web.Response(headers={"ETag": '"1"'})
        if request.method == "DELETE":
            del store.objects[request.path]
            return web.Response(status=204)
        return error(404, "NoSuchKey") if request.method == "GET" else error(501, "NotImplemented")

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    for name, value in CREDENTIALS.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("AWS_ENDPOINT", f"http://127.0.0.1:{(await aiohttp_server(app)).port}")
    return store


async def test_a_store_with_no_bulk_delete_deletes(plain_s3):
    archive = Archive("s3://bucket/prefix")
    await archive.put("round", b"moves")
    assert plain_s3.objects == {"/bucket/prefix/round": b"moves"}
    await archive.delete("round")
    assert plain_s3.objects == {}
    assert await archive.get("round") is None


@pytest.mark.parametrize(
    "refusal",
    [(403, "SignatureDoesNotMatch"), (404, "NoSuchBucket"), (400, "ExpiredToken"), (503, "SlowDown")],
)
async def test_the_code_with_which_s3_refuses_is_given_as_the_cause(plain_s3, refusal):
    archive, plain_s3.refusal = Archive("s3://bucket/prefix"), refusal
    for call in (archive.get("round"), archive.put("round", b"moves"), archive.delete("round")):
        with pytest.raises(ArchiveUnavailable, match=f"not available: {refusal[1]}"):
            await call


async def test_a_deleted_players_daily_leaves_the_archive_once_that_is_back(archive, serve, redis, clock):
    site = await serve(archive_url=archive.url, seal_after_ms=0)
    await pin(site, (await site.get("/api/daily"))["date"])
    bot = await begin(site, await site.post("/api/guests"), "Ana")
    code, kept = bot.room["code"], site.store.rounds.in_archive.archive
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
