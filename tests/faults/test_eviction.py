import pytest

from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if "noeviction" in record.getMessage()]


async def test_a_policy_that_evicts_is_named_even_where_config_is_forbidden(nodes, serve, caplog):
    node = await nodes("maxmemory-policy volatile-lru", 'rename-command CONFIG ""')
    await serve(redis_url=node.url)
    (warning,) = warnings(caplog)
    assert "volatile-lru" in warning


async def test_a_later_change_of_policy_is_named_once(nodes, serve, caplog, monkeypatch):
    monkeypatch.setattr("stonefall.store.redis.eviction._CHECK_EVERY_S", 0)
    node = await nodes()
    site = await serve(redis_url=node.url)
    assert warnings(caplog) == []
    await node.ask("CONFIG SET", "maxmemory-policy", "allkeys-lfu")
    await eventually(lambda: warnings(caplog))
    await site.store.refresh()
    assert len(warnings(caplog)) == 1
