"""Ready means that a write works."""

import pytest

from tests.support.process import free_port
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def until_ready_says(site, status):
    async def it_does():
        return (await site.call("GET", "/readyz"))[0] == status

    await eventually(it_does)


@pytest.mark.parametrize("trouble", ["full", "demoted", "short of replicas"])
async def test_a_redis_that_only_reads_is_not_ready(nodes, serve, trouble):
    begin, end = {
        "full": (("CONFIG SET", "maxmemory", 1), ("CONFIG SET", "maxmemory", 0)),
        "demoted": (("REPLICAOF", "127.0.0.1", free_port()), ("REPLICAOF", "NO", "ONE")),
        "short of replicas": (
            ("CONFIG SET", "min-replicas-to-write", 1),
            ("CONFIG SET", "min-replicas-to-write", 0),
        ),
    }[trouble]
    node = await nodes()
    site = await serve(redis_url=node.url)
    assert await site.get("/readyz") == "ok\n"
    await node.ask(*begin)
    await until_ready_says(site, 503)
    assert await site.get("/healthz") == "ok\n"
    await node.ask(*end)
    await until_ready_says(site, 200)


async def test_asking_often_does_not_write_often(nodes, serve):
    node = await nodes()
    site = await serve(redis_url=node.url)
    await node.ask("CONFIG RESETSTAT")
    for _ in range(100):
        await site.get("/readyz")
    assert 0 < (await node.ask("INFO", "commandstats"))["cmdstat_set"]["calls"] < 50
