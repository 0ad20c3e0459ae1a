"""A bug is logged and fails at once. An outage is logged twice, and waited out."""

import pytest

from stonefall.store import keys
from stonefall.store.errors import StoreFault
from tests.support.charts import SMALL
from tests.support.relay import relay_to
from tests.support.waiting import eventually


def outage_lines(caplog):
    return [record.getMessage() for record in caplog.records if "outage" in record.getMessage()]


async def test_a_damaged_log_closes_its_room_and_is_named(site, redis, caplog):
    code, ana = await site.race("Ana")
    _, ben = await site.race("Ben")
    await redis.pipeline().delete(keys.room_log(code)).sadd(keys.room_log(code), "no stream").execute()
    await ana.post([[0, 1]])
    assert await ana.closed() == 1013
    assert (ana.heard("storage"), ana.heard("error")[-1]["code"]) == ([], "server-fault")
    assert f"{keys.room_log(code)}: WRONGTYPE" in caplog.text
    assert (await site.call("GET", f"/api/rooms/{code}"))[0] == 500
    assert await ben.stroke([[0, 1]])
    assert outage_lines(caplog) == []


async def test_a_damaged_key_fails_a_request_as_a_fault(site, redis, caplog):
    guest = await site.post("/api/guests")
    await redis.sadd(keys.player(guest["id"], "name"), "no string")
    status, body = await site.call("GET", "/api/me", guest["token"])
    assert (status, body["code"]) == (500, "server-fault")
    assert "Redis refused GET sf:{p:" in caplog.text


async def test_a_fault_in_periodic_work_is_logged_once_and_stops_nothing_else(site, redis, clock, caplog):
    await redis.set(keys.NODES, "no sorted set")
    code, _ = await site.race("Ana")
    await eventually(lambda: "The heartbeat failed" in caplog.text)
    clock.shift_ms += 601_000
    await eventually(lambda: site.store.results.of_room(code))
    await redis.delete(keys.NODES)
    await eventually(lambda: redis.zcard(keys.NODES))
    assert caplog.text.count("The heartbeat failed") == 1


async def test_a_round_that_cannot_be_settled_is_logged_and_stays_due(site, redis, clock, caplog):
    code, ana = await site.race("Ana")
    await redis.set(keys.player(ana.id, "history"), "no hash")
    await ana.stroke(SMALL.changes)
    await eventually(lambda: f"room {code} could not be settled" in caplog.text)
    await redis.delete(keys.player(ana.id, "history"))

    async def recorded():
        clock.shift_ms += 1000
        return (await site.get("/api/me", ana.token))["games"]

    assert await eventually(recorded) == 1


async def test_a_bad_argument_fails_only_its_own_call(site):
    pipeline = site.store.pipeline
    good = pipeline.call("SET", "sf:test", 1)
    with pytest.raises(TypeError):
        pipeline.call("SET", "sf:test", None)
    with pytest.raises(StoreFault, match="INCRBY sf:test: ERR"):
        await pipeline.call("INCRBY", "sf:test", "x")
    assert await good


@pytest.mark.parametrize("cause", ["OOM", "Redis is not available"], ids=["full", "cut off"])
async def test_an_outage_is_logged_once_with_its_cause_and_once_at_its_end(
    serve, redis, redis_url, caplog, cause
):
    async with relay_to(redis_url) as line:
        site = await serve(redis_url=f"redis://127.0.0.1:{line.port}")
        _, ana = await site.race("Ana")
        try:
            if cause == "OOM":
                await redis.config_set("maxmemory", 1)
            else:
                line.refusing = True
                line.cut()
            await ana.post([[0, 1]])
            await ana.until(lambda: ana.heard("storage"))
            for _ in range(3):
                assert (await site.call("POST", "/api/rooms"))[0] == 503
        finally:
            line.refusing = False
            await redis.config_set("maxmemory", 0)
        await ana.acked()
        began, ended = outage_lines(caplog)
    assert ("began" in began, cause in began, "ended after" in ended) == (True, True, True)
