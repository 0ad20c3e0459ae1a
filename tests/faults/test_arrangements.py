"""Races on a real Cluster and under a real Sentinel."""

import asyncio
import signal

from redis.crc import key_slot

from stonefall.store import keys
from tests.support.days import play
from tests.support.nodes import until_it_says
from tests.support.ordeal import ordeal
from tests.support.process import free_port
from tests.support.waiting import eventually


async def test_a_race_on_a_cluster_through_a_slot_migration(nodes, serve, clock, tmp_path):
    buses = [free_port() for _ in range(3)]
    cluster = [await nodes("cluster-enabled yes", f"cluster-port {bus}") for bus in buses]
    for node, slots in zip(cluster, [(0, 5460), (5461, 10922), (10923, 16383)], strict=True):
        await node.ask("CLUSTER", "ADDSLOTSRANGE", *slots)
        await node.ask("CLUSTER", "MEET", "127.0.0.1", cluster[0].port, buses[0])
    for node in cluster:
        await until_it_says(node, "cluster_state:ok", "CLUSTER", "INFO")
    url = f"redis+cluster://127.0.0.1:{cluster[1].port}"
    sites = [await serve(redis_url=url), await serve(redis_url=url)]

    async with ordeal(sites, url) as race:
        log = keys.room_log(race.code)
        slot = key_slot(log.encode())
        owner = (slot > 5460) + (slot > 10922)
        source, target = cluster[owner], cluster[owner - 1]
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
    sites = [await serve(redis_url=url, wait_replicas=1) for _ in range(2)]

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
