"""Each stage of a stop has a limit, and together they fit into the three seconds of the manual."""

import asyncio
import signal
from contextlib import suppress

import psutil
import pytest
from yarl import URL

from stonefall.app import make_app, make_runner
from stonefall.cli import workers
from stonefall.settings import Settings
from stonefall.store.redis import managed, topology
from tests.support.bot import Site
from tests.support.process import server_process
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

LEAVING_PYTHON_S = 0.5


def test_the_limits_add_up():
    # aiohttp spends its timeout twice.
    serving_s = 2 * make_runner(make_app(Settings()))._shutdown_timeout + topology.CLOSE_PATIENCE_S
    assert serving_s < workers.STOP_PATIENCE_S
    assert workers.STOP_PATIENCE_S + managed.STOP_PATIENCE_S + LEAVING_PYTHON_S <= 3


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("count", [1, 2])
async def test_a_stop_ends_although_a_request_and_every_child_hang(tmp_path, http, count):
    async with server_process("--data-dir", tmp_path, "--workers", count) as server:
        site = Site(server.url, http)
        await site.race("Ana")
        _, stalled = await asyncio.open_connection("127.0.0.1", URL(server.url).port)
        stalled.write(b"POST /api/rooms HTTP/1.1\r\nHost: here\r\nContent-Length: 100\r\n\r\n{")
        await site.get("/healthz")
        children = psutil.Process(server.process.pid).children(recursive=True)
        try:
            for child in children:
                child.send_signal(signal.SIGSTOP)
            assert await server.stop() == 0
            await eventually(lambda: all(map(is_gone, children)))
        finally:
            stalled.close()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
