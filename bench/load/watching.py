"""One race of eight before an audience: what it costs, and how late a page shows each mark. Prints JSON."""

import argparse
import asyncio
import json
import time
from collections import deque
from collections.abc import Iterator

import msgpack
import uvloop

from bench.load import servers
from bench.load.client import Client
from bench.load.measure import hang_up, p99_ms, timed_play
from bench.load.racing import Latencies, Racer, start_races
from stonefall.race.views import moves

_PROBES = 20
_CONNECTING_AT_ONCE = 100
# The count of spectators reaches everyone about a second after the last has come.
_SETTLING_S = 1.5
_NUMBERS_AFTER = {moves.SLOT: 2, moves.PROGRESS: 1, moves.LEFT: 1, moves.COUNTS: 2}


class Probe:
    """A spectator who reads what they are sent. Each stroke of the load has one slot, and so one row."""

    def __init__(self, racers: list[Racer]) -> None:
        self.late: list[float] = []
        """Seconds from when each stroke was due until the page plays it."""
        self.bytes = self.frames = 0
        self._racers = sorted(racers, key=lambda racer: racer.id)
        self._seen = [0] * len(racers)

    def hear(self, frame: bytes) -> None:
        message, shown_at = msgpack.unpackb(frame), time.monotonic()
        self.bytes += len(frame)
        self.frames += 1
        for place, (number, step_ms) in enumerate(_rows(message.get("of", []))):
            shown_at += step_ms / 1000 if place else 0
            self.late.append(shown_at - self._racers[number].dues[self._seen[number]])
            self._seen[number] += 1


def _rows(numbers: list[int]) -> Iterator[tuple[int, int]]:
    """Each row's racer and time."""
    unread = deque(numbers)
    while unread:
        racer, step_ms, flags = (unread.popleft() for _ in range(3))
        for _ in range(sum(count for flag, count in _NUMBERS_AFTER.items() if flags & flag)):
            unread.popleft()
        yield racer, step_ms


async def measure_audience(spectators: int, seconds: float) -> dict[str, float]:
    """The probes are spread over the audience, so some are among the last to be written to."""
    latencies, watchers = Latencies(), list[Client]()
    async with servers.stonefall() as server:
        racers = await start_races(server.port, 1, latencies)
        empty = server.server_bytes()
        probes = {place * (spectators - 1) // (_PROBES - 1): Probe(racers) for place in range(_PROBES)}
        hearers = [probes[place].hear if place in probes else None for place in range(spectators)]
        for first in range(0, spectators, _CONNECTING_AT_ONCE):
            some = hearers[first : first + _CONNECTING_AT_ONCE]
            watchers += await asyncio.gather(*(Client.connect(server.port, racers[0].code, h) for h in some))
        await asyncio.sleep(_SETTLING_S)
        for probe in probes.values():
            probe.bytes = probe.frames = 0
        strokes, cpu_us = await timed_play(server, racers, seconds, drop_chance=0)
        await asyncio.sleep(0.5)
        grown = server.server_bytes() - empty
        hang_up([racer.client for racer in racers] + watchers)
    late = [each for probe in probes.values() for each in probe.late]
    return {
        "spectators": spectators,
        "core_percent": round(strokes * cpu_us / seconds / 1e4, 1),
        "bytes_s": round(probes[0].bytes / seconds),
        "frames_s": round(probes[0].frames / seconds, 1),
        "late_p99_ms": p99_ms(late),
        "late_most_ms": round(1000 * max(late)),
        "marks_missed": strokes * len(probes) - len(late),
        "ack_p99_ms": p99_ms(latencies.acks),
        "kib_per_spectator": round(grown / 1024 / spectators, 1),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spectators", type=int, nargs="+", default=[2000, 10_000])
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    for count in options.spectators:
        print(json.dumps(uvloop.run(measure_audience(count, options.seconds))), flush=True)
