"""What one client can cost a server that this starts on loopback, as the tables of docs/performance.md."""

import argparse
import asyncio
import statistics
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvloop

from bench.load import servers
from bench.load.measure import hang_up
from bench.load.racing import Latencies, Racer, start_races
from bench.worst.costs import growth_kib, refusals_ms
from bench.worst.floods import FLOODS, SLOW_CHARTS, STATUS
from bench.worst.player import visitor

# The large chart has no solution, and passes as unverified.
_SETTINGS = {"TRUSTED_PROXIES": "127.0.0.1", "VERIFY_MS": "1"}
_FLOODED = _SETTINGS | {"MAX_MESSAGES_PER_SECOND": "1000"}
_UNPACED = {
    "MAX_WORK_MS_PER_SECOND": "1000000",
    "MAX_BYTES_PER_SECOND": "1000000000",
    "MAX_MESSAGES_PER_SECOND": "100000",
    "MAX_ROOM_CHANGES_PER_HOUR": "100000",
}
_TIMED_STROKES_PER_SECOND = 100
_MOST_SECONDS = 900


async def print_costs() -> None:
    async with servers.stonefall(**_SETTINGS, **_UNPACED) as server, visitor(server.port) as http:
        print("| One move on a 50x50 chart | Redis, KiB | The server, KiB |\n|---|---|---|")
        async for name, stored, held in growth_kib(http, server):
            print(f"| {name} | {stored:.2f} | {held:.1f} |")
        print("\n| Its dearest refusal | The event loop, ms |\n|---|---|")
        for name, cost in sorted((await refusals_ms(http, server)).items(), key=lambda row: -row[1]):
            print(f"| {name} | {cost:.1f} |")


async def print_floods(seconds: float, only: str) -> None:
    print("\n| While one address sends | Another room's p99, ms |\n|---|---|")
    for name in (name for name in FLOODS if only.lower() in name.lower()):
        # A server for each, since it goes on with what a flood has left in its buffers.
        verifying = {"VERIFY_MS": "5000"} if name == SLOW_CHARTS else {}
        async with servers.stonefall(**_FLOODED | verifying) as server:
            latencies = Latencies()
            racers = await start_races(server.port, 1, latencies)
            async with _flooding(server.port, name):
                print(f"| {name} | {await p99_ms(racers, latencies, seconds):.0f} |", flush=True)
            hang_up([racer.client for racer in racers])


async def print_shared_wait(seconds: float) -> None:
    """Both addresses need one lock, so a pause inside it would show here, and not in any stroke."""
    async with (
        servers.stonefall(**_FLOODED) as server,
        visitor(server.port, "203.0.113.2") as http,
        _flooding(server.port, STATUS),
    ):
        async with http.get("/api/tournaments") as answer:
            (listed,) = (await answer.json())["public"]
        waits: list[float] = []
        until = time.monotonic() + seconds
        while (began := time.monotonic()) < until:
            async with http.get(f"/api/tournaments/{listed['code']}/status", raise_for_status=True):
                waits.append(1000 * (time.monotonic() - began))
            await asyncio.sleep(0.5)
    print("\n| While one address sends | Another's status: median, ms | Longest, ms |\n|---|---|---|")
    print(f"| {STATUS} | {statistics.median(waits):.0f} | {max(waits):.0f} |")


@asynccontextmanager
async def _flooding(port: int, name: str) -> AsyncIterator[None]:
    flood = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bench.worst", str(port), name, stdout=asyncio.subprocess.PIPE
    )
    try:
        if flood.stdout and await flood.stdout.readline():
            yield
    finally:
        if flood.returncode is not None:
            raise RuntimeError(f"This flood stopped early: {name}")
        flood.kill()
        await flood.wait()


async def p99_ms(racers: list[Racer], latencies: Latencies, seconds: float) -> float:
    latencies.acks.clear()
    count = round(seconds * _TIMED_STROKES_PER_SECOND)
    for number in range(count):
        racers[number % len(racers)].stroke(time.monotonic())
        await asyncio.sleep(1 / _TIMED_STROKES_PER_SECOND)
    while len(latencies.acks) < count:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return statistics.quantiles(latencies.acks, n=100, method="inclusive")[-1] * 1000


async def main(seconds: float, only: str) -> None:
    async with asyncio.timeout(_MOST_SECONDS):
        if not only:
            await print_costs()
        await print_floods(seconds, only)
        if only.lower() in STATUS.lower():
            await print_shared_wait(seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of each flood")
    parser.add_argument("--only", default="", help="runs just the floods with this in their name")
    options = parser.parse_args()
    uvloop.run(main(options.seconds, options.only))
