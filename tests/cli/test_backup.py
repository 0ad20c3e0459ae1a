import asyncio

import pytest

from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.ordeal import ordeal
from tests.support.process import server_process


@pytest.mark.slow
async def test_a_backup_in_mid_race_restores_onto_a_running_server(
    stonefall, site, redis_url, tmp_path, http
):
    async def operate(*arguments):
        return await asyncio.to_thread(stonefall, *arguments)

    done, winner = await site.race("Winner")
    await winner.stroke(SMALL.changes)
    async with ordeal([site], redis_url) as race:
        acknowledged = race.racers[0].acknowledged
        assert (await operate("backup", "copy", "--redis-url", redis_url)).exit_code == 0
    whole = (tmp_path / "copy").read_bytes()
    assert (tmp_path / "copy").stat().st_mode & 0o077 == 0

    async with server_process("--data-dir", tmp_path / "new") as server:
        new, where = Site(server.url, http), ("--data-dir", tmp_path / "new")
        other = await new.new_room()
        assert "--replace" in (await operate("restore", "copy", *where)).stderr
        for damaged in (whole[:-20], b"hello", b""):
            (tmp_path / "damaged").write_bytes(damaged)
            assert (
                "not a whole Stonefall backup"
                in (await operate("restore", "damaged", "--replace", *where)).stderr
            )
        assert await new.get(f"/api/rooms/{other}")

        assert (await operate("restore", "copy", "--replace", *where)).exit_code == 0
        assert (await new.call("GET", f"/api/rooms/{other}"))[0] == 404
        assert await new.get(f"/api/rooms/{done}/1/replay") == await site.get(f"/api/rooms/{done}/1/replay")
        racer = await new.visit(race.code, like=race.racers[0].bot)
        await racer.seated()
        assert (racer.phase, racer.seat["pens"]["pen"] >= acknowledged) == ("racing", True)
