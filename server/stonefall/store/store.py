"""One connection to Redis, and the parts of storage that use it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stonefall.setter.tracks import TRACKS
from stonefall.store import codec, keys
from stonefall.store.backup import Backups
from stonefall.store.clock import RedisClock
from stonefall.store.dailies import Dailies
from stonefall.store.errors import StoreError
from stonefall.store.feed import Feed
from stonefall.store.ghosts import Ghosts
from stonefall.store.groups import Groups
from stonefall.store.listings import Listings
from stonefall.store.logs import RoomLogs
from stonefall.store.pipe import Pipe
from stonefall.store.players import Players
from stonefall.store.results import Results
from stonefall.store.stock import Stock
from stonefall.store.topology import topology_of

_NODE_LIFE_MS = 6000


class Store:
    def __init__(self, pipe: Pipe, clock: RedisClock) -> None:
        self._pipe = pipe
        self.clock = clock
        self.logs = RoomLogs(pipe)
        self.feed = Feed(pipe.topology, trusted=not pipe.wait_replicas)
        self.backups = Backups(pipe)
        self.results = Results(pipe)
        self.players = Players(pipe)
        self.dailies: dict[str, Dailies] = {track: Dailies(pipe, track) for track in TRACKS}
        self.groups = Groups(pipe)
        self.ghosts = Ghosts(pipe)
        self.listings = Listings(pipe)
        self.stock = Stock(pipe)

    async def ping(self) -> None:
        await asyncio.gather(*(self._pipe.call_on(node, "PING") for node in self._pipe.topology.primaries()))

    async def refresh(self) -> None:
        """Follows failovers, moved slots and the drift of the clock."""
        await self._pipe.topology.refresh()
        await self.clock.sync()

    async def heartbeat(self, node: str) -> frozenset[str]:
        """Says that this process lives, and returns all that do. Only presence depends on it."""
        now = self.clock.now()
        *_, living = await asyncio.gather(
            self._pipe.call("ZADD", keys.NODES, now, node),
            self._pipe.call("ZREMRANGEBYSCORE", keys.NODES, 0, now - _NODE_LIFE_MS),
            self._pipe.call("ZRANGE", keys.NODES, 0, -1),
        )
        return frozenset(name.decode() for name in living)

    async def _prepare(self) -> None:
        await self.refresh()
        version = str((await self._pipe.call_near("INFO", "server"))["redis_version"])
        if int(version.partition(".")[0]) < 7:
            raise StoreError(f"Stonefall needs Redis 7.0 or later, or Valkey, and this is Redis {version}.")
        await self._pipe.call("SET", keys.FORMAT, codec.FORMAT, "NX")
        codec.require_known(int(await self._pipe.call("GET", keys.FORMAT)))
        await self.logs.install()


@asynccontextmanager
async def open_store(
    url: str, clock: Callable[[Pipe], RedisClock] = RedisClock, wait_replicas: int = 0
) -> AsyncIterator[Store]:
    pipe = Pipe(topology_of(url), wait_replicas)
    store = Store(pipe, clock(pipe))
    try:
        await store._prepare()
        yield store
    finally:
        await pipe.close()
        await pipe.topology.close()
