"""Hears other processes' appends as they happen."""

import asyncio
from contextlib import suppress
from typing import Any, Protocol

from redis.asyncio import Redis

from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable, talking_to_redis
from stonefall.store.logs import Entry
from stonefall.store.tasks import end_tasks

_RETRY_S = 0.25
_POLL_S = 5


class Follower(Protocol):
    def hear(self, entry: Entry) -> None: ...

    def check_log(self) -> None:
        """Something may have been missed."""


class Feed:
    """Only a short cut: pub/sub loses messages, so followers also read their logs now and then."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._followers: dict[bytes, Follower] = {}
        self._changed = asyncio.Event()

    def follow(self, code: str, follower: Follower) -> None:
        self._followers[keys.room_log(code).encode()] = follower
        self._changed.set()

    def unfollow(self, code: str) -> None:
        self._followers.pop(keys.room_log(code).encode(), None)
        self._changed.set()

    async def run(self) -> None:
        while True:
            with suppress(StoreUnavailable), talking_to_redis():
                async with self._redis.pubsub() as pubsub:
                    await self._use(pubsub)
            await asyncio.sleep(_RETRY_S)

    async def _use(self, pubsub: Any) -> None:
        """Runs until the connection fails."""
        await pubsub.connect()
        tasks = [asyncio.create_task(work(pubsub)) for work in (self._keep_subscribed, self._listen)]
        try:
            await asyncio.gather(*tasks)
        finally:
            await end_tasks(tasks)

    async def _keep_subscribed(self, pubsub: Any) -> None:
        subscribed: set[bytes] = set()
        while True:
            self._changed.clear()
            wanted = set(self._followers)
            # One channel a call: a call may not span Cluster slots.
            for channel in wanted - subscribed:
                await pubsub.ssubscribe(channel)
            for channel in subscribed - wanted:
                await pubsub.sunsubscribe(channel)
            subscribed = wanted
            await self._changed.wait()

    async def _listen(self, pubsub: Any) -> None:
        while True:
            message = await pubsub.get_message(timeout=_POLL_S)
            follower = self._followers.get(message["channel"]) if message else None
            if follower and message["type"] == "smessage":
                after, entry_id, batch = message["data"].split(b" ", 2)
                follower.hear(Entry(after.decode(), entry_id.decode(), batch))
            elif follower and message["type"] == "ssubscribe":
                follower.check_log()
