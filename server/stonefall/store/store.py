"""One connection to Redis, and the parts of storage that use it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stonefall.features.charts.store import StockStore
from stonefall.features.daily.store import DailyStore
from stonefall.features.ghosts.store import GhostStore
from stonefall.features.groups.store import GroupStore
from stonefall.features.players.store import PlayerStore
from stonefall.features.rooms.store import ListingStore
from stonefall.setter.tracks import TRACKS
from stonefall.store import codec, keys
from stonefall.store.backup import Backups
from stonefall.store.errors import StoreError, StoreUnavailable
from stonefall.store.logs import RoomLogs
from stonefall.store.redis.clock import RedisClock
from stonefall.store.redis.outages import ANY_COMMAND
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.redis.pubsub import PubSub
from stonefall.store.redis.topology import topology_of
from stonefall.store.results import Results

_NODE_LIFE_MS = 6000


class Store:
    def __init__(self, pipeline: Pipeline, clock: RedisClock) -> None:
        self._pipeline = pipeline
        self.clock = clock
        self.logs = RoomLogs(pipeline)
        self.pubsub = PubSub(pipeline.topology, trusted=not pipeline.wait_replicas)
        self.backups = Backups(pipeline)
        self.results = Results(pipeline)
        self.players = PlayerStore(pipeline)
        self.dailies: dict[str, DailyStore] = {track: DailyStore(pipeline, track) for track in TRACKS}
        self.groups = GroupStore(pipeline)
        self.ghosts = GhostStore(pipeline)
        self.listings = ListingStore(pipeline)
        self.stock = StockStore(pipeline)

    async def ping(self) -> None:
        await asyncio.gather(
            *(self._pipeline.call_on(node, "PING") for node in self._pipeline.topology.primaries())
        )

    async def refresh(self) -> None:
        """Follows failovers, moved slots and the drift of the clock."""
        topology, outages = self._pipeline.topology, self._pipeline.outages
        try:
            await topology.refresh()
        except StoreUnavailable as error:
            outages.failed(topology, ANY_COMMAND, error)
            raise
        outages.keep_only(topology.primaries())
        await self.clock.sync()

    async def heartbeat(self, node: str) -> frozenset[str]:
        """Says that this process lives, and returns all that do. Only presence depends on it."""
        now = self.clock.now()
        *_, living = await asyncio.gather(
            self._pipeline.call("ZADD", keys.NODES, now, node),
            self._pipeline.call("ZREMRANGEBYSCORE", keys.NODES, 0, now - _NODE_LIFE_MS),
            self._pipeline.call("ZRANGE", keys.NODES, 0, -1),
        )
        return frozenset(name.decode() for name in living)

    async def _prepare(self) -> None:
        await self.refresh()
        version = str((await self._pipeline.call_near("INFO", "server"))["redis_version"])
        if int(version.partition(".")[0]) < 7:
            raise StoreError(f"Stonefall needs Redis 7.0 or later, or Valkey, and this is Redis {version}.")
        await self._pipeline.call("SET", keys.FORMAT, codec.FORMAT, "NX")
        codec.require_known(int(await self._pipeline.call("GET", keys.FORMAT)))
        await self.logs.install()
        self._pipeline.outages.logging = True


@asynccontextmanager
async def open_store(
    url: str, clock: Callable[[Pipeline], RedisClock] = RedisClock, wait_replicas: int = 0
) -> AsyncIterator[Store]:
    pipeline = Pipeline(topology_of(url), wait_replicas)
    store = Store(pipeline, clock(pipeline))
    try:
        await store._prepare()
        yield store
    finally:
        await pipeline.close()
        await pipeline.topology.close()
