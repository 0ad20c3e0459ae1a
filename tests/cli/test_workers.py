import os
import re
import signal
from contextlib import suppress

import psutil
import pytest

from tests.support.bot import Site
from tests.support.ordeal import ordeal
from tests.support.process import server_process
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def workers_of(server):
    found = set()
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            found |= {child.pid} if "stonefall.cli.workers" in child.cmdline() else set()
    return found


async def test_workers_share_a_port_and_dead_ones_and_a_dead_redis_are_replaced(tmp_path, http):
    async with server_process("--workers", 2, "--data-dir", tmp_path) as server:
        site, redis_url = Site(server.url, http), (tmp_path / "redis.url").read_text()
        async with ordeal([site], redis_url) as race:
            first = workers_of(server)
            os.kill(min(first), signal.SIGKILL)
            await race.goes_on()
            os.kill(int((tmp_path / "redis.lock").read_text()), signal.SIGKILL)
            await eventually(lambda: len(workers_of(server) - first) == 1)
        strokes = float(re.search(r"^stonefall_strokes_total (\S+)", await site.get("/metrics"), re.M)[1])
        # A killed worker may have stored its last batch without counting it.
        assert 0 <= sum(len(racer.strokes) for racer in race.racers) - strokes <= 8
        everyone = psutil.Process(server.process.pid).children()
    assert not any(process.is_running() for process in everyone)
