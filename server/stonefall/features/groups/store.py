"""Private groups for the daily. Knowing a group's id is the invitation."""

from stonefall.features.players.store import PlayerLinks
from stonefall.store.redis.pipeline import Pipeline


class GroupStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.joined = PlayerLinks(pipeline, "groups")

    async def create(self, group: str, name: str) -> None:
        await self._pipeline.call("SET", _key(group, "name"), name)

    async def name(self, group: str) -> str | None:
        name = await self._pipeline.call("GET", _key(group, "name"))
        return name.decode() if name else None

    async def members(self, group: str) -> list[str]:
        return sorted(
            player.decode() for player in await self._pipeline.call("SMEMBERS", _key(group, "members"))
        )

    async def add(self, group: str, player: str) -> None:
        await self.joined.add(player, group)
        await self._pipeline.call("SADD", _key(group, "members"), player)

    async def remove(self, group: str, player: str) -> None:
        """The last to leave takes the group along."""
        await self._pipeline.call("SREM", _key(group, "members"), player)
        if not await self.members(group):
            name = await self._pipeline.call("GETDEL", _key(group, "name"))
            if name and await self.members(group):
                await self.create(group, name.decode())
        await self.joined.remove(player, group)


def _key(group: str, part: str) -> str:
    return f"sf:{{g:{group}}}:{part}"
