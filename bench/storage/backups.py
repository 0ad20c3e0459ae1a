"""The time and peak memory of `stonefall backup` and `restore`, on long logs that are not sealed."""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from redis.asyncio import Redis

from stonefall.race.events import Stroked
from stonefall.store import codec, keys
from stonefall.store.redis.managed import managed_redis

STROKES = 6800


def measured(*arguments: object) -> str:
    began = time.monotonic()
    command = [sys.executable, "-m", "stonefall", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{arguments[0]} failed"
    return f"{arguments[0]} {time.monotonic() - began:.0f} s and {usage.ru_maxrss / 1024:.0f} MiB"


async def fill(redis: Redis, rooms: int) -> None:
    await redis.flushall()
    rng, first = Random(0), keys.room_log("000000")
    async with redis.pipeline(transaction=False) as batch:
        for seq in range(1, STROKES + 1):
            change = (rng.randrange(64), rng.randrange(3))
            stroke = Stroked(
                1_800_000_000_000 + 60 * seq, f"{seq % 8:016}", "0123abcd", seq, "mark", (change,)
            )
            batch.xadd(first, {"e": codec.pack_events([stroke])}, id=f"{seq}-{rng.getrandbits(48)}")
        await batch.execute()
    for room in range(1, rooms):
        await redis.copy(first, keys.room_log(f"{room:06}"))


async def main(folder: Path, sizes: list[int]) -> None:
    async with managed_redis(folder) as url, Redis.from_url(url) as redis:
        for rooms in sizes:
            await fill(redis, rooms)
            last, file = keys.room_log(f"{rooms - 1:06}"), folder / "backup"
            before = await redis.xrange(last)
            out = await asyncio.to_thread(measured, "backup", file, "--redis-url", url)
            await redis.flushall()
            back = await asyncio.to_thread(measured, "restore", file, "--redis-url", url)
            assert await redis.xrange(last) == before
            assert len(await redis.keys(keys.room_log("*"))) == rooms
            print(f"{rooms:,} rooms of {STROKES:,} strokes: {out}, {back}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[200, 2000])
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), parser.parse_args().rooms))
