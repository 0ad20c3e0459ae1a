"""One run of the standard load."""

import asyncio
import gc
import statistics
import time
from dataclasses import dataclass

from bench.load import servers
from bench.load.client import Client
from bench.load.racing import DROP_CHANCE, ROOM_SIZE, Latencies, Racer, play, start_races
from stonefall.features.charts.store import StockStore
from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.race.events import Stroked
from stonefall.race.picks import fresh_pick, order_of
from stonefall.store.store import open_store

_DRAIN_S = 10


@dataclass(frozen=True)
class Figures:
    racers: int
    spectators: int
    strokes: int
    cpu_us: float
    ack_p99_ms: float
    rival_p99_ms: float
    lost: int
    kib_per_connection: float
    genres_stocked: int


async def measure_stonefall(
    count: int, seconds: float, spectators: int = 0, genre: str = MAIN_GENRE.id, **settings: str
) -> Figures:
    latencies = Latencies()
    async with servers.stonefall(**settings) as server:
        empty = server.server_bytes()
        racers = await start_races(server.port, max(1, count // ROOM_SIZE), latencies, genre=genre)
        watchers = [await Client.connect(server.port, racers[0].code) for _ in range(spectators)]
        strokes, cpu_us = await timed_play(server, racers, seconds)
        grown = server.server_bytes() - empty
        lost = strokes - await count_stored(server, racers)
        stocked = await count_genres_stocked(server)
        hang_up([racer.client for racer in racers] + watchers)
    # What never arrived counts as having taken until now.
    acks = latencies.acks + [time.monotonic() - due for racer in racers for due in racer.unacked]
    rivals = latencies.rivals + [time.monotonic() - due for racer in racers for due, _ in racer.unseen]
    kib = grown / 1024 / (len(racers) + spectators)
    return Figures(
        len(racers), spectators, strokes, cpu_us, p99_ms(acks), p99_ms(rivals), lost, round(kib, 1), stocked
    )


async def measure_relay(count: int, seconds: float) -> float:
    """CPU microseconds a stroke."""
    racers = [
        Racer(str(i // ROOM_SIZE), {}, Latencies(), observes=True, genre=MAIN_GENRE.id)
        for i in range(count // ROOM_SIZE * ROOM_SIZE or ROOM_SIZE)
    ]
    async with servers.relay() as server:
        for racer in racers:
            racer.client = await Client.connect(server.port, racer.code)
        _, cpu_us = await timed_play(server, racers, seconds, wait_for_acks=False)
        hang_up([racer.client for racer in racers])
    return cpu_us


async def timed_play(
    server: servers.Running,
    racers: list[Racer],
    seconds: float,
    wait_for_acks: bool = True,
    drop_chance: float = DROP_CHANCE,
) -> tuple[int, float]:
    # The generator's own pauses must not pass for the server's.
    gc.disable()
    await asyncio.sleep(1)
    before = server.cpu_seconds()
    strokes = await play(racers, seconds, drop_chance)
    give_up = time.monotonic() + _DRAIN_S
    await asyncio.sleep(0.2)
    while wait_for_acks and time.monotonic() < give_up and any(r.unacked or r.unseen for r in racers):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    gc.enable()
    return strokes, round(1e6 * (server.cpu_seconds() - before) / strokes, 1)


async def count_stored(server: servers.Running, racers: list[Racer]) -> int:
    stored = set()
    async with open_store(server.redis_url) as store:
        for code in {racer.code for racer in racers}:
            async for entry in store.logs.read(code):
                stored |= {
                    (event.player, event.seq) for event in entry.events() if isinstance(event, Stroked)
                }
    return len(stored)


async def count_genres_stocked(server: servers.Running) -> int:
    async with open_store(server.redis_url) as store:
        counts = [
            await StockStore(store.pipeline).count(order_of(fresh_pick(genre).billing)) for genre in GENRES
        ]
    return sum(map(bool, counts))


def hang_up(clients: list[Client]) -> None:
    for client in clients:
        client.transport.abort()


def p99_ms(seconds: list[float]) -> float:
    return round(1000 * statistics.quantiles(seconds, n=100, method="inclusive")[98], 1)
