import asyncio
import signal
import socket

import pytest

from tests.support.bot import Site
from tests.support.process import FROM_CHECKOUT, free_port, server_process


async def failure(*flags):
    process = await asyncio.create_subprocess_exec(
        *FROM_CHECKOUT, "serve", *map(str, flags), stderr=asyncio.subprocess.PIPE
    )
    _, said = await process.communicate()
    assert said.count(b"\n") == 1, said.decode()
    return process.returncode, said.decode()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
async def test_a_stop_tells_sockets_to_come_back_and_takes_redis_along(tmp_path, http, ending):
    async with server_process(env={"STONEFALL_DATA_DIR": str(tmp_path)}) as server:
        _, ana = await Site(server.url, http).race("Ana")
        assert await server.stop(ending) == 0
        assert await ana.closed() == 1013
        assert await server.process.stdout.read() == b""
    assert "ready to exit" in (tmp_path / "redis.log").read_text()


async def test_what_stops_a_start_is_named_in_one_line(redis_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, said = await failure("--redis-url", redis_url, "--port", taken.getsockname()[1])
    assert (status, "is in use" in said) == (1, True)
    status, said = await failure("--redis-url", f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert (status, "Redis is not available" in said, "hunter2" in said) == (1, True, False)
    status, said = await failure("--port", 70000)
    assert (status, "setting port" in said) == (2, True)
