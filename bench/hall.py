"""A tournament's players behind one address, who do what their pages do."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from typing import Any

import aiohttp
import msgpack

from bench.load.client import Client
from bench.load.servers import Running, stonefall


class Hall:
    def __init__(self, http: aiohttp.ClientSession, server: Running) -> None:
        self.http, self.server, self.api = http, server, f"http://127.0.0.1:{server.port}/api"
        self.host, self.code, self.tokens = secrets.token_urlsafe(32), "", list[str]()

    async def create(self, field: int, **programme: object) -> None:
        """A new tournament, which the later requests are about."""
        self.code = ""
        self.code = (await self.ask(self.host, "", {"title": "Benchmark", **programme}))["code"]
        self.tokens = [secrets.token_urlsafe(32) for _ in range(field)]
        for number, token in enumerate(self.tokens):
            await self.ask(token, "/enter", {"name": f"Player {number}"})

    async def read(self, token: str, action: str, body: object = None) -> bytes:
        url = f"{self.api}/tournaments/{self.code}{action}".rstrip("/")
        method = "GET" if body is None else "POST"
        async with self.http.request(method, url, headers=_as_player(token), json=body) as answer:
            answer.raise_for_status()
            return await answer.read()

    async def ask(self, token: str, action: str, body: object = None) -> Any:
        return json.loads(await self.read(token, action, body))

    async def ms_to_answer(self, token: str, action: str, body: object = None) -> float:
        began = time.perf_counter()
        await self.read(token, action, body)
        return 1000 * (time.perf_counter() - began)


class Player:
    """Reads the status after each notice, and goes to the room to which they are sent."""

    room: Client

    def __init__(self, hall: Hall, token: str) -> None:
        self._hall, self._token, self._random, self._strokes = hall, token, Random(token), 0
        self._tasks: list[asyncio.Task[None]] = []
        self.called: asyncio.Future[float] = asyncio.Future()
        self.seated: asyncio.Future[float] = asyncio.Future()
        """When they get their seat, which follows the chart."""

    async def follow(self) -> None:
        url = f"{self._hall.api}/topics/socket?v=1"
        self._topics = await self._hall.http.ws_connect(url, headers=_as_player(self._token))
        await self.subscribe("tournament")
        self._tasks.append(asyncio.create_task(self._listen()))

    async def subscribe(self, kind: str) -> None:
        topic = f"{kind}:{self._hall.code}"
        await self._topics.send_bytes(msgpack.packb({"type": "subscribe", "topic": topic}))

    def stroke(self) -> None:
        self._strokes += 1
        numbered = {"type": "stroke", "round": 1, "pen": "bench", "seq": self._strokes}
        self.room.send({**numbered, "changes": [[self._strokes, 1]]})

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.room.transport.close()
        await self._topics.close()

    async def _listen(self) -> None:
        async for frame in self._topics:
            notice = msgpack.unpackb(frame.data)
            if notice["type"] == "go":
                self.called.set_result(time.perf_counter())
                self._tasks.append(asyncio.create_task(self._go_to(notice["code"])))
            elif notice["type"] == "changed":
                self._tasks.append(asyncio.create_task(self._read_within(notice["spread_ms"])))

    async def _read_within(self, spread_ms: int) -> None:
        await asyncio.sleep(self._random.uniform(0, spread_ms / 1000))
        await self._hall.read(self._token, "/status")

    async def _go_to(self, code: str) -> None:
        # A browser first loads the room's page.
        await asyncio.sleep(self._random.uniform(0.2, 1))
        self.room = await Client.connect(self._hall.server.port, code, self._hear_room, self._token)

    def _hear_room(self, frame: bytes) -> None:
        # Only a seat is decoded, so that the one client process adds little to what it measures.
        if not self.seated.done() and b"\xa4pens" in frame and msgpack.unpackb(frame)["type"] == "seat":
            self.seated.set_result(time.perf_counter())


@asynccontextmanager
async def open_hall() -> AsyncIterator[Hall]:
    connector, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    session = aiohttp.ClientSession(connector=connector, cookie_jar=jar)
    async with stonefall(COUNTDOWN_MS="3000") as server, session as http:
        yield Hall(http, server)


def _as_player(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}
