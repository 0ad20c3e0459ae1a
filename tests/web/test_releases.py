"""Every process serves the files of every recent release. Here, another accent makes another release."""

import gzip
import re

from stonefall.app import open_engine
from stonefall.settings import Settings
from stonefall.web import releases
from stonefall.web.assets import ASSETS
from tests.support.waiting import eventually


async def served(site, path):
    async with site.http.get(site.url + path, raise_for_status=True) as answer:
        return await answer.read(), answer.headers["Content-Type"], answer.headers["Cache-Control"]


async def test_replicas_of_two_releases_serve_each_other_s_files_also_once_one_has_stopped(serve):
    old, new = await serve(accent="#7f1a64"), await serve(accent="#1a7f64")
    for own, other in ((new, old), (old, new)):
        paths = re.findall(r'(/static/[^"]+)"', await own.get("/league"))
        assert {path.rpartition(".")[2] for path in paths} == {"js", "css", "svg", "png"}
        assert set(paths) - set(other.app[ASSETS].files)
        await own.engine.stop()
        for path in paths:
            assert await served(other, path) == await served(own, path)
        assert (await other.call("GET", "/static/none.js"))[0] == 404


async def test_the_copies_expire_unless_their_release_runs_and_come_back_if_lost(serve, redis, monkeypatch):
    monkeypatch.setattr(releases, "_RENEW_EVERY_S", 0)
    monkeypatch.setattr(releases, "_RETRY_EVERY_S", 0.1)
    await serve()
    lost, aging, *_ = keys = await redis.keys(f"{releases.PREFIX}*")
    assert all([0 < await redis.pttl(key) <= releases.KEPT_MS for key in keys])
    body = await redis.getdel(lost)
    await redis.pexpire(aging, 600_000)

    async def are_renewed():
        return await redis.get(lost) == body and await redis.pttl(aging) > 600_000

    await eventually(are_renewed)


async def test_a_backup_leaves_the_copies_out(site, redis_url, tmp_path):
    await site.new_room()
    async with open_engine(Settings(redis_url=redis_url)) as engine:
        await engine.store.backups.write(tmp_path / "backup")
    backup = gzip.decompress((tmp_path / "backup").read_bytes())
    assert (b":log" in backup, releases.PREFIX.encode() in backup) == (True, False)
