"""What a crash of the machine can leave of the append-only file."""

import asyncio
import re

import pytest
from redis.asyncio import Redis

from stonefall.store.redis.managed import managed_redis
from tests.support.process import FROM_CHECKOUT, server_process

pytestmark = pytest.mark.slow

HALF_A_COMMAND = b"*3\r\n$3\r\nSET\r\n$4\r\nhalf\r\n$20\r\nabc"


@pytest.mark.parametrize(
    ("tail", "tool"),
    [(bytes(4096), "truncate"), (HALF_A_COMMAND + bytes(3_000_000), "truncate"), (b"junk\r\n", "check-aof")],
    ids=["zeros", "half a command and zeros", "other damage"],
)
async def test_the_printed_command_repairs_it(tmp_path, tail, tool):
    folder = tmp_path / "Ana's  $data"
    async with managed_redis(folder) as url, Redis.from_url(url) as redis:
        await redis.set("key", b"kept\0\0")
    (file,) = folder.glob("appendonlydir/*.incr.aof")
    file.write_bytes(file.read_bytes() + tail)

    serve = [*FROM_CHECKOUT, "serve", "--port", "0", "--data-dir", folder]
    failing = await asyncio.create_subprocess_exec(*serve, stderr=asyncio.subprocess.PIPE)
    said = (await failing.communicate())[1].decode()
    assert failing.returncode == 1
    command = re.fullmatch(r".* run: (.+)\n", said)[1]
    assert tool in command
    repair = await asyncio.create_subprocess_shell(command, stdin=asyncio.subprocess.PIPE)
    await repair.communicate(b"y\n" if tool == "check-aof" else b"")

    async with (
        server_process("--data-dir", folder),
        Redis.from_url((folder / "redis.url").read_text()) as redis,
    ):
        assert await redis.get("key") == b"kept\0\0"
