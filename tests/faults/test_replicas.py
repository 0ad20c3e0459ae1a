"""With no setting, a stroke waits for a replica whenever its primary has one."""

import signal

import pytest

from stonefall.features.admin.health import storage_health
from stonefall.store.errors import StoreError
from stonefall.store.redis.replicas import NO_REPLICA
from tests.support.nodes import until_it_says
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def replica_of(nodes, primary):
    replica = await nodes(f"replicaof 127.0.0.1 {primary.port}")
    await until_it_says(primary, "online", "INFO", "replication")
    return replica


async def waits(node):
    return (await node.ask("INFO", "commandstats")).get("cmdstat_wait", {}).get("calls", 0)


async def hears_of_outage(bot):
    await bot.until(lambda: {"type": "storage", "up": False} in bot.messages)


async def test_a_replica_is_waited_for_from_its_coming_until_it_is_lost(nodes, serve, caplog):
    primary = await nodes()
    site = await serve(redis_url=primary.url)
    _, ana = await site.race("Ana")
    await ana.stroke([[0, 1]])
    assert (await waits(primary), NO_REPLICA in caplog.text) == (0, False)

    replica = await replica_of(nodes, primary)
    await eventually(lambda: waits(primary))
    replica.process.send_signal(signal.SIGSTOP)
    await ana.post([[1, 1]])
    await hears_of_outage(ana)
    assert len(ana.heard("ack")) == 1

    replica.process.kill()
    await ana.acked()
    assert caplog.text.count(f"{NO_REPLICA} Races go on.") == 1
    assert NO_REPLICA in (await storage_health(site.store)).warnings

    await replica_of(nodes, primary)
    await eventually(lambda: "Redis has a replica again." in caplog.text)
    assert NO_REPLICA not in (await storage_health(site.store)).warnings


async def test_a_setting_of_one_waits_even_for_a_replica_that_is_gone(nodes, serve, caplog):
    primary = await nodes()
    replica = await replica_of(nodes, primary)
    _, ana = await (await serve(redis_url=primary.url, wait_replicas=1)).race("Ana")
    replica.process.kill()
    await replica.process.wait()
    await ana.post([[0, 1]])
    await eventually(lambda: f"{NO_REPLICA} Races wait for one." in caplog.text)
    assert ana.heard("ack") == []
    await replica_of(nodes, primary)
    assert await ana.acked()


async def test_a_redis_that_forbids_wait_is_refused_unless_the_setting_is_zero(nodes, serve):
    primary = await nodes()
    await replica_of(nodes, primary)
    await primary.ask("ACL", "SETUSER", "default", "-wait")
    with pytest.raises(StoreError, match=r"refuses WAIT.*wait_replicas to 0"):
        await serve(redis_url=primary.url)
    _, ana = await (await serve(redis_url=primary.url, wait_replicas=0)).race("Ana")
    assert await ana.stroke([[0, 1]])
