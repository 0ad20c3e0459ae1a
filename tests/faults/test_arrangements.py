"""Races on a real Cluster and under a real Sentinel."""

import asyncio
import signal

import pytest
from redis.crc import key_slot

from stonefall.store import keys
from stonefall.store.redis.replicas import NO_REPLICA
from tests.support.days import play
from tests.support.nodes import cluster_of, owner_of, until_it_says
from tests.support.ordeal import ordeal
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def test_a_race_on_a_cluster_through_a_slot_migration(nodes, serve, clock, tmp_path):
    cluster = await cluster_of(nodes, 3)
    url = f"redis+cluster://127.0.0.1:{cluster[1].port}"
    sites = [await serve(redis_url=url), await serve(redis_url=url)]

    async with ordeal(sites, url) as race:
        log = keys.room_log(race.code)
        slot = key_slot(log.encode())
        source = await owner_of(log, cluster)
        target = cluster[cluster.index(source) - 1]
        source_id, target_id = [await node.ask("CLUSTER", "MYID") for node in (source, target)]
        await target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        await source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        await race.goes_on()
        moving = await source.ask("CLUSTER", "GETKEYSINSLOT", slot, 100)
        await source.ask("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *moving)
        await race.goes_on()
        for node in (target, source):
            await node.ask("CLUSTER", "SETSLOT", slot, "NODE", target_id)

        async def both_servers_listen_again():
            return (await target.ask("PUBSUB", "SHARDNUMSUB", log))[1] == 2

        await eventually(both_servers_listen_again)
    assert await target.ask("EXISTS", log)

    guest = await play(sites[1], clock, "Ana")
    await sites[0].store.backups.write(tmp_path / "backup")
    await sites[0].post("/api/me/delete", guest["token"])
    await sites[0].store.backups.restore(tmp_path / "backup", replace=True)
    assert (await sites[0].get("/api/daily/leaderboard"))["top"][0]["name"] == "Ana"


async def test_a_race_through_a_cluster_failover_that_loses_the_last_writes(nodes, serve, caplog):
    cluster = await cluster_of(nodes, 3, "cluster-node-timeout 2000", spares=3)
    primaries, replicas = cluster[:3], cluster[3:]
    for primary, replica in zip(primaries, replicas, strict=True):
        await replica.ask("CLUSTER", "REPLICATE", await primary.ask("CLUSTER", "MYID"))
    for replica in replicas:
        await until_it_says(replica, "'connected", "ROLE")
        for primary in primaries:
            await until_it_says(primary, str(replica.port), "CLUSTER", "SHARDS")
    url = "redis+cluster://" + ",".join(f"127.0.0.1:{node.port}" for node in primaries)
    sites = [await serve(redis_url=url) for _ in range(2)]

    async with ordeal(sites, url) as race:
        log = keys.room_log(race.code)
        dying = await owner_of(log, primaries)
        heir = replicas[primaries.index(dying)]
        # The primary goes on taking writes that its replica does not get, and then dies with them.
        outage = asyncio.create_task(race.hears_of_outage())
        heir.process.send_signal(signal.SIGSTOP)
        await dying.ask("CLIENT", "KILL", "TYPE", "replica")
        await outage
        dying.process.kill()
        heir.process.send_signal(signal.SIGCONT)
        assert (await sites[0].call("GET", "/readyz"))[0] == 503
        await until_it_says(heir, "master", "ROLE")
        await race.goes_on()
        assert NO_REPLICA in caplog.text

        async def both_servers_listen_again():
            return (await heir.ask("PUBSUB", "SHARDNUMSUB", log))[1] == 2

        await eventually(both_servers_listen_again)
    assert await sites[0].get("/readyz") == "ok\n"


async def test_a_cluster_is_followed_to_a_node_that_the_url_does_not_name(nodes, serve):
    primary, replica = await cluster_of(nodes, 1, spares=1)
    await replica.ask("CLUSTER", "REPLICATE", await primary.ask("CLUSTER", "MYID"))
    site = await serve(redis_url=f"redis+cluster://127.0.0.1:{primary.port}")
    await until_it_says(primary, str(replica.port), "CLUSTER", "SLOTS")
    await site.store.refresh()
    primary.process.kill()
    await primary.process.wait()
    await replica.ask("CLUSTER", "FAILOVER", "TAKEOVER")

    async def makes_a_room():
        return (await site.call("POST", "/api/rooms"))[0] == 200

    await eventually(makes_a_room)


async def test_a_race_through_a_sentinel_failover_that_loses_the_last_writes(nodes, serve):
    primary = await nodes()
    replicas = [await nodes(f"replicaof 127.0.0.1 {primary.port}") for _ in range(2)]
    for replica in replicas:
        await until_it_says(replica, "'connected", "ROLE")
    sentinel = await nodes(
        f"sentinel monitor main 127.0.0.1 {primary.port} 1",
        "sentinel down-after-milliseconds main 1000",
        "sentinel failover-timeout main 3000",
        flags=["--sentinel"],
    )
    for replica in replicas:
        await until_it_says(sentinel, str(replica.port), "SENTINEL", "REPLICAS", "main")
    url = f"redis+sentinel://127.0.0.1:{sentinel.port}/main"
    sites = [await serve(redis_url=url) for _ in range(2)]

    async with ordeal(sites, url) as race:
        # The primary goes on taking writes that no replica gets, and then dies with them.
        outage = asyncio.create_task(race.hears_of_outage())
        for replica in replicas:
            replica.process.send_signal(signal.SIGSTOP)
        await primary.ask("CLIENT", "KILL", "TYPE", "replica")
        await outage
        primary.process.kill()
        for replica in replicas:
            replica.process.send_signal(signal.SIGCONT)
    assert sorted([(await replica.ask("ROLE"))[0] for replica in replicas]) == [b"master", b"slave"]
