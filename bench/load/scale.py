"""How cost and memory grow with racers, spectators, races and the length of a log. Draws build/load.svg."""

import asyncio
import time
from pathlib import Path

import uvloop
from matplotlib.figure import Figure

from bench.load import servers
from bench.load.client import Client
from bench.load.measure import Figures, hang_up, measure_relay, measure_stonefall, timed_play
from bench.load.racing import Latencies, Racer, start_races

FIELDS = (200, 1000, 2000)
SECONDS = 6
_ROOMS_CLOSE_S = 13


async def long_logs() -> None:
    async with servers.stonefall(MAX_MESSAGES_PER_SECOND="1000") as server:
        groups = {length: await start_races(server.port, 12, Latencies()) for length in (100, 1000)}
        costs: dict[int, list[float]] = {length: [] for length in groups}
        for strokes_each, racers in groups.items():
            await _grow_logs(racers, strokes_each)
        # In turns, so that both meet the same noise.
        for strokes_each in [*groups] * 3:
            costs[strokes_each].append((await timed_play(server, groups[strokes_each], 3))[1])
        for strokes_each, racers in groups.items():
            cpu_us = round(sum(costs[strokes_each]) / 3)
            rejoin_ms = await _rejoin_elsewhere(server, racers[0].code)
            print(
                f"{8 * strokes_each:,} strokes in a log: {cpu_us} µs a stroke, {rejoin_ms:.0f} ms to rejoin"
            )
            hang_up([racer.client for racer in racers])


async def _grow_logs(racers: list[Racer], strokes_each: int) -> None:
    while racers[0].seq < strokes_each:
        for racer in racers:
            racer.stroke(time.monotonic())
        while any(racer.unacked for racer in racers):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    for racer in racers:
        racer.unseen.clear()


async def _rejoin_elsewhere(server: servers.Running, code: str) -> float:
    """On a process that has to read the whole log."""
    async with servers.stonefall(REDIS_URL=server.redis_url) as other:
        frames: asyncio.Queue[bytes] = asyncio.Queue()
        began = time.perf_counter()
        client = await Client.connect(other.port, code, frames.put_nowait)
        await frames.get()
        took = time.perf_counter() - began
        hang_up([client])
    return 1000 * took


async def races_that_come_and_go() -> list[float]:
    """The server's MiB after each 250 races of two, once it has closed their rooms."""
    sizes = []
    async with servers.stonefall() as server:
        for _ in range(8):
            racers = await start_races(server.port, 250, Latencies(), size=2)
            for racer in racers:
                racer.stroke(time.monotonic(), drop=True)
                racer.client.send({"type": "give_up", "round": 1})
            await asyncio.sleep(1)
            hang_up([racer.client for racer in racers])
            await asyncio.sleep(_ROOMS_CLOSE_S)
            sizes.append(round(server.server_bytes() / 2**20, 1))
    return sizes


def draw(runs: list[Figures], relay: list[float], memory: list[float]) -> None:
    figure = Figure(figsize=(11, 3), layout="constrained")
    cpu, latency, churn = (figure.add_subplot(1, 3, place) for place in (1, 2, 3))
    cpu.plot(FIELDS, [run.cpu_us for run in runs], "o-", label="Stonefall and Redis")
    cpu.plot(FIELDS, relay, "s--", label="Bare relay")
    latency.plot(FIELDS, [run.ack_p99_ms for run in runs], "o-", label="Acknowledged")
    latency.plot(FIELDS, [run.rival_p99_ms for run in runs], "s--", label="Seen by rivals")
    churn.plot(range(250, 250 * len(memory) + 1, 250), memory, "o-", label="Server")
    for axes, across, up in (
        (cpu, "Racers", "CPU µs a stroke"),
        (latency, "Racers", "p99 ms"),
        (churn, "Races so far", "MiB"),
    ):
        axes.set(xlabel=across, ylabel=up, ylim=(0, 1.1 * axes.get_ylim()[1]))
        axes.legend()
    Path("build").mkdir(exist_ok=True)
    figure.savefig("build/load.svg")


async def main() -> None:
    runs, relay = [], []
    for racers in FIELDS:
        relay.append(await measure_relay(racers, SECONDS))
        runs.append(await measure_stonefall(racers, SECONDS))
        print(runs[-1], f"relay_cpu_us={relay[-1]}", flush=True)
    print(await measure_stonefall(8, 4 * SECONDS, spectators=2000), flush=True)
    await long_logs()
    memory = await races_that_come_and_go()
    print("MiB after each 250 races:", memory)
    draw(runs, relay, memory)


if __name__ == "__main__":
    uvloop.run(main())
