"""Brings what is kept of players up to this format, once after an upgrade and after each restore."""

from stonefall.features.players.service import Players
from stonefall.features.players.visitors import Visitors
from stonefall.live.engine import Engine
from stonefall.store import keys
from stonefall.store.scanning import scan_names

_SWEPT = "players of format 3"
_LISTED = "directory of names"
_LOOK_EVERY_S = 60


class Migration:
    def __init__(self, engine: Engine, players: Players) -> None:
        self._store, self._players, self._visitors = engine.store, players, engine.service(Visitors)
        engine.background.repeat("Migrating players", self.sweep, _LOOK_EVERY_S)
        engine.background.repeat("Listing names", self.list_names, _LOOK_EVERY_S)

    async def list_names(self) -> None:
        """A search asks for this first, since a command may be the first to open the data."""
        pipeline, is_last = self._store.pipeline, not self._store.shares_with_older
        if await pipeline.call("SISMEMBER", keys.SWEPT, _LISTED):
            return
        store = self._players.store
        await store.namesakes.directory.drop_stale(store.names)
        async for players in scan_names(pipeline, keys.player("*", "name")):
            await store.list_in_directory(players)
        if is_last:
            await pipeline.call("SADD", keys.SWEPT, _LISTED)

    async def sweep(self) -> None:
        """It runs again for as long as a process of an earlier release may be writing in the old way."""
        pipeline, is_last = self._store.pipeline, not self._store.shares_with_older
        if await pipeline.call("SISMEMBER", keys.SWEPT, _SWEPT):
            return
        await self._players.deletion.list_unfinished()
        await self._players.merging.list_unfinished()
        await self._players.store.namesakes.refile_all()
        await self._visitors.expire_old_lookers()
        if is_last:
            await pipeline.call("SADD", keys.SWEPT, _SWEPT)
