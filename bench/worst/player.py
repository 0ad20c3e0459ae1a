"""A socket that can wait for an answer, and rooms on the largest chart."""

import asyncio
import secrets
from collections import Counter
from functools import cache
from typing import Any

import aiohttp
import msgpack

from stonefall.puzzle.chart import Chart
from stonefall.setter.formats.puzzlink import wall_places, write_link

CELLS = 2500
SMALL_CHART = {"source": "collection", "id": "pebble"}
_END_BYTES = 64
"""Enough for `type` and the few fields that can follow it."""
_PATIENCE_S = 60


@cache
def large_chart() -> str:
    """Every cell is a room, which makes a full board slow to check and rich in faults."""
    across, down = wall_places(50, 50)
    return write_link(Chart("stostone", "50x50", (*across, *down)))


def whole_board(shift: int) -> list[list[int]]:
    return [[cell, 1 + (cell // 2 + cell // 50 + shift) % 2] for cell in range(CELLS)]


class Player:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, token: str) -> None:
        self.socket, self.token, self.seq = socket, token, 0
        self.heard: Counter[str] = Counter()
        self.last: dict[str, bytes] = {}
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, http: aiohttp.ClientSession, code: str, token: str | None = None) -> "Player":
        """An empty token is no identity."""
        token = secrets.token_urlsafe(32) if token is None else token
        socket = await http.ws_connect(f"/api/rooms/{code}/socket?v=1", headers=bearer(token), max_msg_size=0)
        player = cls(socket, token)
        await player.hears("update")
        return player

    async def send(self, kind: str, **fields: Any) -> None:
        await self.socket.send_bytes(msgpack.packb({"type": kind, **fields}))

    async def stroke(self, changes: list[list[int]]) -> None:
        self.seq += 1
        await self.send("stroke", round=1, pen="p", seq=self.seq, changes=changes)

    async def hears(self, kind: str, times: int = 1) -> None:
        async with asyncio.timeout(_PATIENCE_S):
            while self.heard[kind] < times:
                if self._reader.done():
                    raise ConnectionError(self.last.get("error"))
                self._news.clear()
                await self._news.wait()

    async def _read(self) -> None:
        async for frame in self.socket:
            # Only the end is looked at, so that hundreds of these leave the timing process free.
            from_type = frame.data[-_END_BYTES:].rpartition(b"\xa4type")[2][1:]
            kind = next(
                (k for k in ("ack", "error", "seat", "dropped") if from_type.startswith(k.encode())), None
            )
            kind = kind or ("update" if frame.data[1:5] == b"\xa3now" else "other")
            self.heard[kind] += 1
            self.last[kind] = frame.data
            self._news.set()
        self._news.set()


def visitor(port: int, address: str = "203.0.113.1") -> aiohttp.ClientSession:
    """Seems to come through a proxy, since the server is more generous to its own machine."""
    return aiohttp.ClientSession(
        f"http://127.0.0.1:{port}",
        headers={"X-Forwarded-For": address},
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
    )


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


async def new_room(http: aiohttp.ClientSession, **body: Any) -> str:
    async with http.post("/api/rooms", json=body, raise_for_status=True) as made:
        return str((await made.json())["code"])


async def race(
    http: aiohttp.ClientSession, chart: object, racers: int, **options: Any
) -> tuple[str, list[Player]]:
    code = await new_room(http, chart=chart, time_limit_s=3600, **options)
    players = []
    for number in range(racers):
        players.append(player := await Player.connect(http, code))
        await player.send("join", name=f"Racer {number}")
        while f"Racer {number}".encode() not in player.last["update"]:
            await player.hears("update", player.heard["update"] + 1)
    await players[0].send("start")
    await asyncio.gather(*(player.hears("seat") for player in players))
    return code, players
