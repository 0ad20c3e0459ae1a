"""A server in this process, with a clock that can be moved, and players who solve as people do."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
import msgpack
from aiohttp.test_utils import TestClient, TestServer

from bench.worst.player import bearer
from stonefall.app import make_app
from stonefall.puzzle.marks import DARK, WHITE
from stonefall.settings import Settings
from stonefall.store import keys
from stonefall.store.redis.clock import RedisClock
from stonefall.store.redis.managed import managed_redis
from stonefall.web.services import ENGINE

_WRONG_CELLS = 18
_DROPS = 3


class MovableClock(RedisClock):
    shift_ms = 0

    def now(self) -> int:
        return super().now() + MovableClock.shift_ms


class Server:
    def __init__(self, client: TestClient[Any, Any], redis_url: str) -> None:
        self.client, self.redis_url = client, redis_url
        self.engine = client.app[ENGINE]
        self.call = self.engine.store.pipeline.call

    async def post(self, path: str, token: str, **body: object) -> Any:
        answer = await self.client.post(path, json=body, headers=bearer(token), raise_for_status=True)
        return await answer.json()

    async def visit(self, code: str, token: str) -> "Player":
        path = f"/api/rooms/{code}/socket?v=1"
        return Player(self, code, await self.client.ws_connect(path, headers=bearer(token)))

    async def seal_everything(self) -> None:
        while any([await self.call("ZCARD", work) for work in (keys.DUE, keys.TO_SEAL, keys.TO_FOLDER)]):
            MovableClock.shift_ms += 5000
            await self.engine.sealing.seal_due()
            await asyncio.sleep(0.01)


class Player:
    def __init__(self, server: Server, code: str, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self._server, self._code = socket, server, code

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_bytes(msgpack.packb({"type": kind, **fields}))

    async def hear(self, kind: str, wanted: Callable[[Any], object] = bool) -> Any:
        while True:
            message = msgpack.unpackb(await self.socket.receive_bytes())
            if message["type"] == "error":
                raise RuntimeError(message["message"])
            if message["type"] == kind and wanted(message):
                return message

    async def solve(self, rng: Random) -> None:
        """A cell at a time and in no order, with mistakes, drops and pauses of some seconds."""
        number, pen = (await self.hear("seat"))["round"], secrets.token_hex(4)
        race = (await self._server.engine.registry.state_of(self._code)).race
        answer = race and race.chart.answer
        assert answer is not None
        right = rng.sample(list(enumerate(answer)), len(answer))
        strokes = right[:]
        for cell, mark in rng.sample(right[:-1], _WRONG_CELLS):
            strokes.insert(rng.randint(0, strokes.index((cell, mark))), (cell, DARK + WHITE - mark))
        drops = rng.sample(range(len(strokes)), _DROPS)
        for seq, change in enumerate(strokes, 1):
            # All who play at once move the one clock, which adds up to a pause.
            MovableClock.shift_ms += int(rng.lognormvariate(5, 1))
            if seq - 1 in drops:
                await self.send("drop", round=number)
            await self.send("stroke", round=number, pen=pen, seq=seq, action="mark", changes=[change])
            await self.hear("ack")


def new_token() -> str:
    return secrets.token_urlsafe(32)


@asynccontextmanager
async def server() -> AsyncIterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        async with managed_redis(Path(folder)) as url:
            settings = Settings(
                redis_url=url,
                stock_size=0,
                hold_fast_solves=False,
                countdown_ms=0,
                max_new_rooms_per_minute=10**6,
                max_messages_per_second=10**6,
            )
            app = make_app(settings, MovableClock)
            async with TestClient(TestServer(app), cookie_jar=aiohttp.DummyCookieJar()) as client:
                yield Server(client, url)
