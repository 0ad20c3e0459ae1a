"""Chooses what a visitor watches next."""

from collections.abc import Sequence

from stonefall.features.featured.clearance import Clearance
from stonefall.features.featured.computers import ComputerRaces
from stonefall.features.featured.recent import RecentRaces
from stonefall.features.featured.running import RunningRaces
from stonefall.features.featured.store import PREFIX, FeaturedStore
from stonefall.live.engine import Engine


class Featured:
    def __init__(self, engine: Engine) -> None:
        store = FeaturedStore(engine.store.pipeline)
        clearance = Clearance(engine, store)
        self._running = RunningRaces(engine, clearance)
        self._recent = RecentRaces(engine, store, clearance)
        self._computers = ComputerRaces(engine, store, clearance)
        # A restore would bring back what has been withdrawn since.
        engine.store.backups.leave_out(PREFIX)

    async def next_for(self, viewer: str | None, seen: Sequence[str]) -> bytes:
        """A `FeaturedRace` as JSON, compressed with gzip. `seen` has ids, the latest last."""
        return (
            await self._running.best(viewer, seen)
            or await self._recent.latest(viewer, seen)
            or await self._computers.race(viewer, seen)
        )
