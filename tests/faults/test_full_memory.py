"""Redis at its `maxmemory`."""

import asyncio

import pytest
from typer.testing import CliRunner

from stonefall.cli.main import app
from stonefall.store import codec, keys
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def operate(*arguments):
    result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)))
    assert result.exit_code == 0, result.output


async def fill(node):
    """As an upgrade would find it: with an older mark, and without this release's functions."""
    await node.ask("SET", keys.FORMAT, 1)
    await node.ask("FUNCTION", "FLUSH")
    await node.ask("CONFIG SET", "maxmemory", 1)


async def is_marked(node):
    return await node.ask("GET", keys.FORMAT) == b"%d" % codec.FORMAT and await node.ask("FUNCTION", "LIST")


async def test_a_server_starts_and_makes_its_first_writes_when_it_can(nodes, serve, caplog):
    node = await nodes()
    await fill(node)
    site = await serve(redis_url=node.url)
    assert "outage began. Redis is not available: OOM" in caplog.text
    assert (await site.call("GET", "/readyz"))[0] == 503
    await node.ask("CONFIG SET", "maxmemory", 0)
    await eventually(lambda: is_marked(node))
    _, ana = await site.race("Ana")
    assert await ana.stroke([[0, 1]])


async def test_a_late_mark_never_replaces_a_newer_one(nodes, serve, caplog):
    node = await nodes()
    await fill(node)
    await serve(redis_url=node.url)
    mark = f"redis.call('SET', KEYS[1], {codec.FORMAT + 1})"
    await node.ask("EVAL", f"#!lua flags=allow-oom\n{mark}", 1, keys.FORMAT)
    await node.ask("CONFIG SET", "maxmemory", 0)
    await eventually(lambda: "Upgrade it" in caplog.text)
    assert await node.ask("GET", keys.FORMAT) == b"%d" % (codec.FORMAT + 1)


async def test_a_backup_writes_nothing_and_so_works(nodes, site, redis_url, serve, tmp_path):
    node, file = await nodes(), tmp_path / "backup"
    code = await site.new_room()
    await operate("backup", file, "--redis-url", redis_url)
    await operate("restore", file, "--redis-url", node.url)
    assert await is_marked(node)
    await fill(node)
    await operate("backup", file, "--redis-url", node.url)
    await node.ask("CONFIG SET", "maxmemory", 0)
    await operate("backup", tmp_path / "another", "--redis-url", node.url)
    assert await node.ask("GET", keys.FORMAT) == b"1"

    await node.ask("FLUSHALL")
    await operate("restore", file, "--redis-url", node.url)
    assert await (await serve(redis_url=node.url)).get(f"/api/rooms/{code}")


async def test_a_restore_that_makes_room_leaves_the_mark(nodes, redis_url, tmp_path):
    node, file = await nodes(), tmp_path / "backup"
    await operate("backup", file, "--redis-url", redis_url)
    await node.ask("SETRANGE", "sf:large", 20_000_000, "x")
    await node.ask("CONFIG SET", "maxmemory", 10_000_000, "lazyfree-lazy-user-del", "no")
    await operate("restore", file, "--replace", "--redis-url", node.url)
    assert await is_marked(node)
