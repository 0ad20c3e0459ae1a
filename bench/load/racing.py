"""Racers who keep to a schedule, however the server is doing."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field
from random import Random
from typing import Any

import aiohttp
import msgpack

from bench.load.client import Client
from bench.load.scripts import script_of
from stonefall.genres import MAIN_GENRE

ROOM_SIZE = 8
STROKES_PER_SECOND = 2
DROP_CHANCE = 0.025


@dataclass
class Latencies:
    """In seconds, from when each stroke was due, so that falling behind counts."""

    acks: list[float] = field(default_factory=list)
    rivals: list[float] = field(default_factory=list)


class Racer:
    client: Client

    def __init__(
        self, code: str, room: dict[str, "Racer"], latencies: Latencies, observes: bool, genre: str
    ) -> None:
        self._moves, self._can_drop = script_of(genre).moves, genre == MAIN_GENRE.id
        self.code, self.id, self.seq = code, "", 0
        self.joined, self.seated = asyncio.Event(), asyncio.Event()
        self.dues: list[float] = []
        self.unacked: deque[float] = deque()
        self.unseen: deque[tuple[float, int]] = deque()
        self._room, self._latencies, self._observes = room, latencies, observes

    def stroke(self, due: float, drop: bool = False) -> None:
        move = self._moves[self.seq % len(self._moves)]
        self.seq += 1
        self.client.send(
            {"type": "stroke", "round": 1, "pen": "bench", "seq": self.seq, "changes": [move.change]}
        )
        self.dues.append(due)
        self.unacked.append(due)
        if not self._observes and move.decided is not None:
            self.unseen.append((due, move.decided))
        if drop and self._can_drop:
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


async def start_race(
    http: aiohttp.ClientSession, port: int, latencies: Latencies, size: int, genre: str
) -> list[Racer]:
    """The last racer of each room watches the others' progress."""
    async with http.post(
        f"http://127.0.0.1:{port}/api/rooms",
        json={"chart": script_of(genre).chart, "time_limit_s": 3600, "visibility": "live"},
    ) as made:
        code = (await made.json())["code"]
    room: dict[str, Racer] = {}
    racers = [Racer(code, room, latencies, seat == size - 1, genre) for seat in range(size)]
    for racer in racers:
        racer.client = await Client.connect(port, code, racer.hear)
    for group in (racers[:1], racers[1:]):
        for racer in group:
            racer.client.send({"type": "join", "name": "Racer"})
        await asyncio.gather(*(racer.joined.wait() for racer in group))
    racers[0].client.send({"type": "start"})
    await asyncio.gather(*(racer.seated.wait() for racer in racers))
    return racers


async def start_races(
    port: int, rooms: int, latencies: Latencies, size: int = ROOM_SIZE, genre: str = MAIN_GENRE.id
) -> list[Racer]:
    turn = asyncio.Semaphore(32)

    async def in_turn(http: aiohttp.ClientSession) -> list[Racer]:
        async with turn:
            return await start_race(http, port, latencies, size, genre)

    async with aiohttp.ClientSession() as http:
        return [
            racer for room in await asyncio.gather(*(in_turn(http) for _ in range(rooms))) for racer in room
        ]


async def play(racers: list[Racer], seconds: float, drop_chance: float = DROP_CHANCE) -> int:
    """Each racer strokes once in every half second, at a random point of it. Gives the count of strokes."""
    rng, began = Random(0), time.monotonic() + 0.2
    beats = range(round(seconds * STROKES_PER_SECOND))
    schedule = sorted(
        (began + (beat + rng.random()) / STROKES_PER_SECOND, i) for beat in beats for i in range(len(racers))
    )
    for due, index in schedule:
        if due > time.monotonic():
            await asyncio.sleep(max(0.001, due - time.monotonic()))
        racers[index].stroke(min(due, time.monotonic()), drop=rng.random() < drop_chance)
    return len(schedule)
