import asyncio
import os
import signal
import socket
import sys

import pytest

from tests.support.bot import Site
from tests.support.process import FROM_CHECKOUT, free_port, server_process
from tests.support.waiting import PATIENCE_S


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


async def test_ctrl_c_reaches_the_workers_too_and_none_of_them_prints_anything(redis_url, http):
    # As at a terminal, the server leads a group of processes, and the signal goes to all of them.
    leader = (sys.executable, "-c", "import os, sys; os.setsid(); os.execv(sys.argv[1], sys.argv[1:])")
    async with server_process(
        "--redis-url", redis_url, command=(*leader, *FROM_CHECKOUT), env={"STONEFALL_STOCK_SIZE": "3"}
    ) as server:
        await Site(server.url, http).race("Ana", chart={"source": "fresh", "size": "4x4"})
        os.killpg(server.process.pid, signal.SIGINT)
        assert await asyncio.wait_for(server.process.stdout.read(), PATIENCE_S) == b""
        assert await server.process.wait() == 0


async def test_what_stops_a_start_is_named_in_one_line(redis_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, said = await failure("--redis-url", redis_url, "--port", taken.getsockname()[1])
    assert (status, "is in use" in said) == (1, True)
    status, said = await failure("--redis-url", f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert (status, "Redis is not available" in said, "hunter2" in said) == (1, True, False)
    status, said = await failure("--port", 70000)
    assert (status, "setting port" in said) == (2, True)


async def test_a_file_that_stops_a_start_is_not_blamed_on_the_port(redis_url, tmp_path):
    no_client = (
        f"import stonefall.app, pathlib; stonefall.app.bundled_folder = lambda _: pathlib.{tmp_path!r}"
    )
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", f"{no_client}; from stonefall.__main__ import main; main()"),
        *("serve", "--redis-url", redis_url, "--port", "0"),
        stderr=asyncio.subprocess.PIPE,
    )
    _, said = await process.communicate()
    assert f"Cannot use {tmp_path / 'dist' / 'manifest.json'}: No such file" in said.decode()
