"""Private groups for the daily. Knowing a group's id is the invitation."""

from stonefall.store import keys
from stonefall.store.redis.pipeline import Pipeline


class GroupStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def create(self, group: str, name: str) -> None:
        await self._pipeline.call("SET", keys.group(group, "name"), name)

    async def name(self, group: str) -> str | None:
        name = await self._pipeline.call("GET", keys.group(group, "name"))
        return name.decode() if name else None

    async def members(self, group: str) -> list[str]:
        return sorted(
            player.decode() for player in await self._pipeline.call("SMEMBERS", keys.group(group, "members"))
        )

    async def add(self, group: str, player: str) -> None:
        await self._pipeline.call("SADD", keys.group(group, "members"), player)

    async def remove(self, group: str, player: str) -> None:
        """The last to leave takes the group along."""
        await self._pipeline.call("SREM", keys.group(group, "members"), player)
        if not await self.members(group):
            await self._pipeline.call("DEL", keys.group(group, "name"))
