"""One connection to Redis, and the parts of storage that use it."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from stonefall.store import codec, keys
from stonefall.store.agenda import Agenda
from stonefall.store.archive import Archive
from stonefall.store.backup import Backups
from stonefall.store.changes import Changes
from stonefall.store.charts import RacedCharts
from stonefall.store.credentials import Credentials
from stonefall.store.errors import StoreError, StoreUnavailable
from stonefall.store.functions import call_function
from stonefall.store.logs import RoomLogs
from stonefall.store.redis.clock import RedisClock
from stonefall.store.redis.eviction import eviction_danger
from stonefall.store.redis.managed import folder_for_rounds
from stonefall.store.redis.outages import ANY_COMMAND
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.redis.pubsub import PubSub
from stonefall.store.redis.readiness import Readiness
from stonefall.store.redis.topology import topology_of
from stonefall.store.results import Results
from stonefall.store.rounds import SealedRounds

_log = logging.getLogger(__name__)

NO_APPEND_ONLY_FILE = (
    "Redis has no append-only file, so a crash loses recent results. "
    "Run `redis-cli CONFIG SET appendonly yes` and then `redis-cli CONFIG REWRITE`."
)
_NODE_LIFE_MS = 6000
_NODE_PREFIX = f"{codec.FORMAT}."


def new_node_name() -> str:
    return _NODE_PREFIX + secrets.token_hex(6)


class Store:
    def __init__(self, pipeline: Pipeline, clock: RedisClock, rounds: SealedRounds) -> None:
        self.pipeline = pipeline
        self.clock = clock
        self.shares_with_older = False
        """Whether a process of an earlier format is alive, as in an upgrade of several servers."""
        self.living: frozenset[str] = frozenset()
        """The processes that were alive at the last heartbeat."""
        self._installed = False
        self._readiness = Readiness(pipeline)
        self.logs = RoomLogs(pipeline)
        self.pubsub = PubSub(pipeline.topology, pipeline.waits_for_replica)
        self.charts = RacedCharts(pipeline)
        self.changes = Changes(pipeline)
        self.rounds = rounds
        self.to_seal = Agenda(pipeline, keys.TO_SEAL)
        self.backups = Backups(pipeline, self.rounds)
        self.results = Results(pipeline)
        self.credentials = Credentials(pipeline)

    async def ping(self) -> None:
        """Raises StoreError unless a write works."""
        await self._readiness.check()

    async def infos(self) -> list[dict[str, Any]]:
        """Each primary's INFO. A hosted Redis may leave fields out."""
        nodes = self.pipeline.topology.primaries()
        return list(await asyncio.gather(*(self.pipeline.call_on(node, "INFO") for node in nodes)))

    async def warn_if_not_durable(self) -> None:
        if any(info.get("aof_enabled") == 0 for info in await self.infos()):
            _log.warning("%s", NO_APPEND_ONLY_FILE)

    async def refresh(self) -> None:
        """Follows failovers, moved slots and the drift of the clock."""
        topology, outages = self.pipeline.topology, self.pipeline.outages
        try:
            await topology.refresh()
        except StoreUnavailable as error:
            outages.failed(topology, ANY_COMMAND, error)
            raise
        outages.keep_only(topology.primaries())
        await self.clock.sync()
        self.pipeline.replicas.keep_only(topology.primaries())

    async def install(self) -> None:
        """Writes the format mark and the functions, once. If Redis takes no writes, the next call will."""
        if self._installed:
            return
        with suppress(StoreUnavailable):
            is_older = await self._stored_format() < codec.FORMAT
            await self.logs.install()
            if is_older:
                # In one step, since a later release may have marked it meanwhile.
                codec.require_known(await call_function(self.pipeline, "raise_to", keys.FORMAT, codec.FORMAT))
            self._installed = True

    async def heartbeat(self, node: str) -> frozenset[str]:
        """Says that this process lives, and returns all that do. Only presence depends on it."""
        now = self.clock.now()
        *_, living = await asyncio.gather(
            self.pipeline.call("ZADD", keys.NODES, now, node),
            self.pipeline.call("ZREMRANGEBYSCORE", keys.NODES, 0, now - _NODE_LIFE_MS),
            self.pipeline.call("ZRANGE", keys.NODES, 0, -1),
        )
        self.living = names = frozenset(name.decode() for name in living)
        self.shares_with_older = not all(name.startswith(_NODE_PREFIX) for name in names)
        return names

    async def _prepare(self) -> None:
        self.pipeline.outages.on_return = self.pubsub.reconnect
        await self.refresh()
        version = str((await self.pipeline.call_near("INFO", "server"))["redis_version"])
        if int(version.partition(".")[0]) < 7:
            raise StoreError(f"Stonefall needs Redis 7.0 or later, or Valkey, and this is Redis {version}.")
        await self._stored_format()
        self.pipeline.outages.logging = True

    async def _refuse_eviction(self) -> None:
        for info in await self.infos():
            if danger := eviction_danger(info):
                raise StoreError(danger)
        self.pipeline.eviction.guarding = True

    async def _stored_format(self) -> int:
        stored = int(await self.pipeline.call("GET", keys.FORMAT) or 0)
        codec.require_known(stored)
        return stored


@asynccontextmanager
async def open_store(
    url: str,
    clock: Callable[[Pipeline], RedisClock] = RedisClock,
    wait_replicas: int | None = None,
    archive_url: str | None = None,
    only_reading: bool = False,
) -> AsyncIterator[Store]:
    """Needs no write to succeed. With `only_reading` it tries none: one ends a Redis on a full disk."""
    pipeline = Pipeline(topology_of(url), wait_replicas)
    places = (archive_url, folder_for_rounds(url))
    archive, folder = (Archive(str(place)) if place else None for place in places)
    store = Store(pipeline, clock(pipeline), SealedRounds(pipeline, archive, folder))
    try:
        await store._prepare()
        if not only_reading:
            await store._refuse_eviction()
            await store.install()
        yield store
    finally:
        await pipeline.close()
        await pipeline.topology.close()
