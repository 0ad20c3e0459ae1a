"""Racers who keep to a schedule, however the server is doing."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

import aiohttp
import msgpack

from bench.load.client import Client
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate

ROOM_SIZE = 8
STROKES_PER_SECOND = 2
DROP_CHANCE = 0.025
_MARKED = 48


@dataclass
class Latencies:
    """In seconds, from when each stroke was due, so that falling behind counts."""

    acks: list[float] = field(default_factory=list)
    rivals: list[float] = field(default_factory=list)


class Racer:
    client: Client

    def __init__(self, code: str, room: dict[str, "Racer"], latencies: Latencies, observes: bool) -> None:
        self.code, self.id, self.seq = code, "", 0
        self.joined, self.seated = asyncio.Event(), asyncio.Event()
        self.unacked: deque[float] = deque()
        self.unseen: deque[tuple[float, int]] = deque()
        self._room, self._latencies, self._observes = room, latencies, observes

    def stroke(self, due: float, drop: bool = False) -> None:
        """Marks most of the board and erases it again, so that every stroke changes the count."""
        erasing, cell = divmod(self.seq % (2 * _MARKED), _MARKED)
        self.seq += 1
        change = [cell, 0 if erasing else 1 + (cell * 7 + cell // 8) % 2]
        self.client.send({"type": "stroke", "round": 1, "pen": "bench", "seq": self.seq, "changes": [change]})
        self.unacked.append(due)
        if not self._observes:
            self.unseen.append((due, _MARKED - cell - 1 if erasing else cell + 1))
        if drop:
            self.client.send({"type": "drop", "round": 1})

    def hear(self, frame: bytes) -> None:
        if frame.endswith(b"\xa6update") and self.seated.is_set() and not self._observes:
            return
        message, now = msgpack.unpackb(frame), time.monotonic()
        if message["type"] == "ack":
            self._latencies.acks.append(now - self.unacked.popleft())
        elif message["type"] == "update":
            self._see(message, now)
        elif message["type"] == "welcome":
            self.id = message["you"]
            self._room[self.id] = self
        elif message["type"] == "seat":
            self.seated.set()
        elif message["type"] == "error":
            raise RuntimeError(message)

    def _see(self, update: dict[str, Any], now: float) -> None:
        if update["room"] and any(person["id"] == self.id for person in update["room"]["people"]):
            self.joined.set()
        for player, progress in update["racers"].items() if self._observes else ():
            unseen = self._room[player].unseen
            counts = [decided for _, decided in unseen]
            for _ in range(counts.index(progress["decided"]) + 1 if progress["decided"] in counts else 0):
                self._latencies.rivals.append(now - unseen.popleft()[0])


@cache
def chart_link() -> str:
    return write_link(generate("stostone", "8x8", "medium", seed=0))


async def start_race(
    http: aiohttp.ClientSession, port: int, latencies: Latencies, size: int = ROOM_SIZE
) -> list[Racer]:
    """The last racer of each room watches the others' progress."""
    async with http.post(
        f"http://127.0.0.1:{port}/api/rooms", json={"chart": chart_link(), "time_limit_s": 3600}
    ) as made:
        code = (await made.json())["code"]
    room: dict[str, Racer] = {}
    racers = [Racer(code, room, latencies, observes=seat == size - 1) for seat in range(size)]
    for racer in racers:
        racer.client = await Client.connect(port, code, racer.hear)
    for group in (racers[:1], racers[1:]):
        for racer in group:
            racer.client.send({"type": "join", "name": "Racer"})
        await asyncio.gather(*(racer.joined.wait() for racer in group))
    racers[0].client.send({"type": "start"})
    await asyncio.gather(*(racer.seated.wait() for racer in racers))
    return racers


async def start_races(port: int, rooms: int, latencies: Latencies, size: int = ROOM_SIZE) -> list[Racer]:
    turn = asyncio.Semaphore(32)

    async def in_turn(http: aiohttp.ClientSession) -> list[Racer]:
        async with turn:
            return await start_race(http, port, latencies, size)

    async with aiohttp.ClientSession() as http:
        return [
            racer for room in await asyncio.gather(*(in_turn(http) for _ in range(rooms))) for racer in room
        ]


async def play(racers: list[Racer], seconds: float) -> int:
    """Each racer strokes once in every half second, at a random point of it. Gives the count of strokes."""
    rng, began = Random(0), time.monotonic() + 0.2
    beats = range(round(seconds * STROKES_PER_SECOND))
    schedule = sorted(
        (began + (beat + rng.random()) / STROKES_PER_SECOND, i) for beat in beats for i in range(len(racers))
    )
    for due, index in schedule:
        if due > time.monotonic():
            await asyncio.sleep(max(0.001, due - time.monotonic()))
        racers[index].stroke(min(due, time.monotonic()), drop=rng.random() < DROP_CHANCE)
    return len(schedule)
