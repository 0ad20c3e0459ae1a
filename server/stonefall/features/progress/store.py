"""The pace of each solve that has been measured, since finding a par is slow."""

from stonefall.features.players.store import read_hash
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Pipeline


class SpeedStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def of(self, player: str) -> dict[str, float | None]:
        """By race. None for a solve that cannot be compared with par."""
        fields = await read_hash(self._pipeline, player, "speeds")
        return {race: float(speed) if speed else None for race, speed in fields}

    async def note(self, player: str, race: str, speed: float | None) -> None:
        await write_own(self._pipeline, "HSET", player, "speeds", race, f"{speed:.4g}" if speed else "")
