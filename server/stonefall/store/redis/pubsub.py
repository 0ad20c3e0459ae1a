"""Hears other processes' appends and changes as they happen."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from redis.asyncio import Redis

from stonefall.store import keys
from stonefall.store.errors import StoreFault, StoreUnavailable, talking_to_redis
from stonefall.store.logs import Entry
from stonefall.store.redis.topology import TIMEOUT_S, Topology
from stonefall.store.tasks import end_tasks

_log = logging.getLogger(__name__)

_RETRY_S = 0.25
_RETRY_AFTER_FAULT_S = 60
_REVIEW_S = 1
_SILENCE_S = 5


class Follower(Protocol):
    def hear(self, entry: Entry) -> None: ...

    def check_log(self) -> None:
        """Something may have been missed."""


class PubSub:
    """Only a short cut: pub/sub loses messages, so followers also read their logs now and then."""

    def __init__(self, topology: Topology, waits_for_replica: Callable[[str], bool]) -> None:
        """Where replicas count, a message is only a nudge to read the log: it comes before they have it."""
        self._topology = topology
        self._waits_for_replica = waits_for_replica
        self._followers: dict[str, Follower] = {}
        self._nudges: dict[str, Callable[[], None]] = {}
        self._changed: dict[Redis, asyncio.Event] = {}
        self._stale: set[object] = set()

    def follow(self, code: str, follower: Follower) -> None:
        self._followers[keys.room_log(code)] = follower
        for changed in self._changed.values():
            changed.set()

    def unfollow(self, code: str) -> None:
        self._followers.pop(keys.room_log(code), None)

    def on_message(self, channel: str, nudge: Callable[[], None]) -> None:
        """Before `run`. It is also called at each new subscription, since something may have been missed."""
        self._nudges[channel] = nudge

    def reconnect(self, node: object) -> None:
        """Its address may lead to another server now, and the old one would not say so to a subscriber."""
        self._stale.add(node)

    async def run(self) -> None:
        connections: dict[Redis, asyncio.Task[None]] = {}
        try:
            while True:
                primaries = self._topology.primaries()
                stale, self._stale = self._stale, set()
                ending = [node for node in connections if node in stale or node not in primaries]
                await end_tasks([connections.pop(node) for node in ending])
                for node in primaries:
                    if node not in connections:
                        connections[node] = asyncio.create_task(self._keep_connected(node))
                await asyncio.sleep(_REVIEW_S)
                # A slot may have moved, and with it a subscription.
                for changed in self._changed.values():
                    changed.set()
        finally:
            await end_tasks(connections.values())

    async def _keep_connected(self, node: Redis) -> None:
        while True:
            try:
                with suppress(StoreUnavailable), talking_to_redis("a subscription"):
                    async with node.pubsub() as pubsub:
                        await self._use(node, pubsub)
            except StoreFault as fault:
                _log.error("%s. Strokes from other processes will arrive late.", fault)
                await asyncio.sleep(_RETRY_AFTER_FAULT_S)
            await asyncio.sleep(_RETRY_S)

    async def _use(self, node: Redis, pubsub: Any) -> None:
        """Runs until the connection fails."""
        async with asyncio.timeout(TIMEOUT_S):
            await pubsub.connect()
        subscribed: set[str] = set()
        works = (self._keep_subscribed(node, pubsub, subscribed), self._listen(pubsub, subscribed))
        tasks = [asyncio.create_task(work) for work in works]
        try:
            await asyncio.gather(*tasks)
        finally:
            await end_tasks(tasks)

    async def _keep_subscribed(self, node: Redis, pubsub: Any, subscribed: set[str]) -> None:
        changed = self._changed.setdefault(node, asyncio.Event())
        while True:
            changed.clear()
            channels = (*self._followers, *self._nudges)
            wanted = {channel for channel in channels if self._topology.client_for(channel) is node}
            # One channel a call: a call may not span Cluster slots.
            for channel in wanted ^ subscribed:
                await (pubsub.ssubscribe if channel in wanted else pubsub.sunsubscribe)(channel)
            subscribed.clear()
            subscribed |= wanted
            await changed.wait()

    async def _listen(self, pubsub: Any, subscribed: set[str]) -> None:
        while True:
            message = await pubsub.get_message(timeout=_SILENCE_S)
            if message is None:
                await pubsub.ping()
                if (message := await pubsub.get_message(timeout=_SILENCE_S)) is None:
                    raise StoreUnavailable("The subscription has gone silent.")
            channel = (message["channel"] or b"").decode()
            follower = self._followers.get(channel)
            if message["type"] == "sunsubscribe":
                subscribed.discard(channel)
            elif follower and message["type"] == "smessage" and not self._waits_for_replica(channel):
                after, entry_id, batch = message["data"].split(b" ", 2)
                follower.hear(Entry(after.decode(), entry_id.decode(), batch))
            elif follower:
                follower.check_log()
            elif nudge := self._nudges.get(channel):
                nudge()
