"""A failover as a hosted Redis has it: the address stays, and open connections stay on the old primary."""

import asyncio

import pytest

from stonefall.store import keys
from tests.support.nodes import until_it_says
from tests.support.ordeal import ordeal
from tests.support.relay import relay_to
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("wait_replicas", [None, 0, 1])
async def test_writes_and_subscriptions_leave_a_demoted_primary(nodes, serve, caplog, wait_replicas):
    old = await nodes()
    new = await nodes(f"replicaof 127.0.0.1 {old.port}")
    await until_it_says(new, "'connected", "ROLE")
    async with relay_to(old.url) as address:
        url = f"redis://127.0.0.1:{address.port}"
        sites = [await serve(redis_url=url, wait_replicas=wait_replicas) for _ in range(2)]
        async with ordeal(sites, url) as race:
            outage = asyncio.create_task(race.hears_of_outage())
            await old.ask("FAILOVER")
            await outage
            # Only now does the address move, so the first reconnections were in vain.
            address.connect = lambda: asyncio.open_connection("127.0.0.1", new.port)
            await race.goes_on()

            async def both_servers_listen_there():
                return (await new.ask("PUBSUB", "SHARDNUMSUB", keys.room_log(race.code)))[1] == 2

            await eventually(both_servers_listen_there)
        assert caplog.text.count("outage began") == caplog.text.count("outage ended") >= 2
