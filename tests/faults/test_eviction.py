import pytest

from stonefall.features.admin.health import storage_health
from stonefall.store.errors import StoreError
from stonefall.store.store import open_store
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

MEND = "CONFIG SET maxmemory-policy noeviction"


@pytest.mark.parametrize("policy", ["volatile-lru", "volatile-ttl", "allkeys-random"])
async def test_a_policy_that_evicts_is_refused_even_where_config_is_forbidden(nodes, serve, tmp_path, policy):
    node = await nodes(f"maxmemory-policy {policy}", 'rename-command CONFIG ""')
    with pytest.raises(StoreError, match=f"{policy}.*{MEND}"):
        await serve(redis_url=node.url)
    assert await node.ask("DBSIZE") == 0
    await node.ask("SET", "sf:days", 1)
    async with open_store(node.url, only_reading=True) as store:
        assert await store.backups.write(tmp_path / "copy") == 1


async def test_after_a_change_of_policy_races_stop_before_anything_is_evicted(nodes, serve, caplog):
    node = await nodes()
    site = await serve(redis_url=node.url)
    _, ana = await site.race("Ana")
    await node.ask("CONFIG SET", "maxmemory-policy", "allkeys-lfu")
    await eventually(lambda: MEND in caplog.text)
    assert await ana.stroke([[0, 1]])
    assert MEND in " ".join((await storage_health(site.store)).warnings)
    assert caplog.text.count(MEND) == 1

    await node.ask("SETRANGE", "filler", 20 * 2**20, "x")
    await node.ask("CONFIG SET", "maxmemory", int((await node.ask("INFO"))["used_memory"] / 0.92))

    async def is_not_ready():
        return (await site.call("GET", "/readyz"))[0] == 503

    await eventually(is_not_ready)
    await ana.post([[1, 1]])
    await ana.until(lambda: {"type": "storage", "up": False} in ana.messages)
    await node.ask(*MEND.split())
    assert await ana.acked()
    assert (await node.ask("INFO"))["evicted_keys"] == 0


@pytest.mark.parametrize("appendonly", ["yes", "no"])
async def test_a_redis_with_no_append_only_file_is_named_at_the_start(nodes, serve, caplog, appendonly):
    await serve(redis_url=(await nodes(f"appendonly {appendonly}")).url)
    assert caplog.text.count("CONFIG SET appendonly yes") == (appendonly == "no")
