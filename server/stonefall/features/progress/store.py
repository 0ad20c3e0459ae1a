"""The pace of each solve that has been measured, since finding a par is slow."""

from collections.abc import Sequence

from stonefall.store import keys
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Pipeline


class SpeedStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def of(self, player: str, races: Sequence[str]) -> dict[str, float | None]:
        """Of those that have been measured. None for a solve that cannot be compared with par."""
        found = await self._pipeline.call("HMGET", keys.player(player, "speeds"), *races) if races else []
        return {
            race: float(speed) if speed else None
            for race, speed in zip(races, found, strict=True)
            if speed is not None
        }

    async def note(self, player: str, race: str, speed: float | None) -> None:
        await write_own(self._pipeline, "HSET", player, "speeds", race, f"{speed:.4g}" if speed else "")
