import msgpack
import pytest

from stonefall.race.events import Ended
from stonefall.store import keys
from stonefall.store.codec import FORMAT
from stonefall.store.errors import NewerFormat
from stonefall.store.logs import EMPTY, Entry, LogRewound, RoomLogs
from stonefall.store.store import open_store

KEEP_MS = 60_000


@pytest.fixture
async def logs(redis_url):
    async with open_store(redis_url) as store:
        yield store.logs


async def grow(logs, count, after=EMPTY):
    entries = []
    for at in range(count):
        entries.append(Entry.following(entries[-1].id if entries else after, [Ended(at)]))
        assert await logs.append("ROOM", entries[-1], KEEP_MS)
    return entries


async def read(logs, after=EMPTY):
    return [entry async for entry in logs.read("ROOM", after)]


async def test_of_two_writers_one_wins_and_may_repeat_itself(logs):
    (first,) = await grow(logs, 1)
    assert not await logs.append("ROOM", Entry.following(EMPTY, [Ended(9)]), KEEP_MS)
    later = await grow(logs, 1, first.id)
    assert await logs.append("ROOM", first, KEEP_MS)
    assert await read(logs) == [first, *later]


async def test_a_long_log_is_read_whole_from_any_entry(logs):
    entries = await grow(logs, 1001)
    assert await read(logs) == entries
    assert await read(logs, entries[1].id) == entries[2:]
    assert entries[-1].events() == (Ended(1000),)


async def test_a_rewound_log_of_the_same_length_is_noticed(logs, redis):
    first, lost = await grow(logs, 2)
    await redis.delete(keys.room_log("ROOM"))
    assert await logs.append("ROOM", first, KEEP_MS)
    await grow(logs, 1, first.id)
    assert not await logs.append("ROOM", Entry.following(lost.id, [Ended(9)]), KEEP_MS)
    with pytest.raises(LogRewound):
        await read(logs, lost.id)


async def test_the_function_is_loaded_again_if_redis_lost_it(logs, redis):
    await redis.function_flush()
    assert await grow(logs, 1) == await read(logs)


async def test_a_mark_that_is_raised_during_a_start_is_not_lowered(redis, redis_url, monkeypatch):
    install = RoomLogs.install

    async def overtaken(logs):
        await redis.set(keys.FORMAT, FORMAT + 1)
        await install(logs)

    await redis.set(keys.FORMAT, 1)
    monkeypatch.setattr(RoomLogs, "install", overtaken)
    with pytest.raises(NewerFormat):
        async with open_store(redis_url):
            pass
    assert int(await redis.get(keys.FORMAT)) == FORMAT + 1


async def test_newer_data_is_refused(redis, redis_url):
    with pytest.raises(NewerFormat):
        Entry(EMPTY, "1-1", msgpack.packb((FORMAT + 1, []))).events()
    await redis.set(keys.FORMAT, FORMAT + 1)
    with pytest.raises(NewerFormat, match=f"has format {FORMAT + 1}"):
        async with open_store(redis_url):
            pass
