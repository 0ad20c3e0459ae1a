"""A class at one address presses Quick race at once, on a new server with no chart in stock."""

import argparse
import asyncio
import secrets
import statistics
import time
from collections.abc import Callable
from typing import Any

import aiohttp
import msgpack
from redis.asyncio import Redis

from bench.load.servers import stonefall
from stonefall.settings import Settings
from stonefall.store import keys

PATIENCE_S = 60
POLL_S = 1


class Pupil:
    """Does what the pages do, or with `polls` what the first release's docs told a program to do."""

    def __init__(self, http: aiohttp.ClientSession, polls: bool) -> None:
        self._http, self._polls = http, polls
        self._headers = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
        self.refusals = 0
        self.code: str | None = None
        self.matched_at = self.seated_at = 0.0

    async def race(self) -> None:
        while not self.seated_at:
            await self._queue()
            self.matched_at = time.perf_counter()
            await self._attend()

    async def _queue(self) -> None:
        self.code = (await self._post("/api/queue")).get("code")
        while self._polls and not self.code:
            await asyncio.sleep(POLL_S)
            self.code = (await self._post("/api/queue")).get("code")
        if not self.code:
            async with self._http.ws_connect("/api/topics/socket?v=1", headers=self._headers) as socket:
                await socket.send_bytes(msgpack.packb({"type": "subscribe", "topic": "queue"}))
                while not self.code:
                    await _until(socket, lambda message: message["type"] in ("go", "changed"))
                    self.code = (await self._post("/api/queue")).get("code")

    async def _attend(self) -> None:
        path = f"/api/rooms/{self.code}/socket?v=1"
        async with self._http.ws_connect(path, headers=self._headers) as socket:
            while self._polls:
                state = (await self._post(f"/api/queue/rooms/{self.code}")).get("state")
                if state == "off":
                    return
                if state == "started":
                    break
                await asyncio.sleep(POLL_S)
            await _until(socket, lambda message: message["type"] == "seat")
            self.seated_at = time.perf_counter()

    async def _post(self, path: str) -> Any:
        async with self._http.post(path, headers=self._headers, json={}) as answer:
            self.refusals += not answer.ok
            return await answer.json()


async def _until(socket: aiohttp.ClientWebSocketResponse, is_wanted: Callable[[Any], bool]) -> None:
    while not is_wanted(msgpack.unpackb(await socket.receive_bytes())):
        pass


async def measure(size: int, polls: bool) -> dict[str, float]:
    usual = str(Settings.model_fields["max_new_rooms_per_minute"].default)
    async with (
        stonefall(MAX_NEW_ROOMS_PER_MINUTE=usual) as server,
        Redis.from_url(server.redis_url) as redis,
        aiohttp.ClientSession(
            f"http://127.0.0.1:{server.port}",
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
        ) as http,
    ):
        pupils, began = [Pupil(http, polls) for _ in range(size)], time.perf_counter()
        await asyncio.wait_for(asyncio.gather(*(pupil.race() for pupil in pupils)), PATIENCE_S)
        return {
            "rooms made": len(await redis.keys(keys.room_log("*"))),
            "rooms used": len({pupil.code for pupil in pupils}),
            "charts taken": (await redis.info("commandstats"))["cmdstat_lpop"]["calls"],
            "refusals": sum(pupil.refusals for pupil in pupils),
            "s to the last match": max(pupil.matched_at for pupil in pupils) - began,
            "s to the last seat": max(pupil.seated_at for pupil in pupils) - began,
        }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--polls", action="store_true", help="ask every second, and subscribe to nothing")
    options = parser.parse_args()
    runs = [await measure(options.players, options.polls) for _ in range(options.runs)]
    print(f"{options.players} press Quick race at once. The median of {options.runs} runs, and the range:")
    for name in runs[0]:
        values = [round(run[name], 1) for run in runs]
        print(f"  {statistics.median(values):g} {name} ({min(values):g} to {max(values):g})")


if __name__ == "__main__":
    asyncio.run(main())
