"""Looking into logs and sealed rounds."""

from contextlib import suppress

from stonefall.live.afterwards.sealing import read_raw
from stonefall.live.history import history
from stonefall.store import keys
from stonefall.store.compaction import seal_round, unpack_round
from stonefall.store.logs import LogRewound
from tests.support.waiting import eventually


async def whole_log(site, code):
    """As text, with what its checkpoint has compressed."""
    return str([events async for _, events in history(site.store, code)])


async def is_short(site, code):
    return await site.store.pipeline.call("TYPE", keys.room_log(code)) == b"string"


async def settled(site):
    """Waits until every result is recorded. No race may be running."""

    async def done():
        return not await site.store.pipeline.call("ZCARD", keys.DUE)

    await eventually(done)


async def sealed(site, code, round_number=1):
    """Waits until the round is sealed and the log has been shortened."""

    async def done():
        with suppress(LogRewound):
            stored = await site.store.pipeline.call("HEXISTS", keys.room_rounds(code), round_number)
            return stored and "Resumed" in await whole_log(site, code)

    await eventually(done)


async def moved(redis, code, mark):
    """Waits until round 1 has left Redis for the place that has this mark."""

    async def done():
        return await redis.hget(keys.room_rounds(code), "1") == mark

    await eventually(done)


async def answers_about(site, code):
    paths = ("1/replay", "1/chart")
    found = {path: await site.get(f"/api/rooms/{code}/{path}") for path in paths}
    return found | {"results": (await site.get(f"/api/rooms/{code}"))["results"]}


async def sealed_round(store, code):
    """Round 1 with every stroke, from the log or from its record. None while it moves between them."""
    record = await store.rounds.get(code, 1)
    with suppress(LogRewound):
        record = record or seal_round((await read_raw(store, code))[0], 1)
    return record and unpack_round(record)
