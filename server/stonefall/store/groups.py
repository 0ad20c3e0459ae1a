"""Private groups for the daily. Knowing a group's id is the invitation."""

from stonefall.store import keys
from stonefall.store.pipe import Pipe


class Groups:
    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe

    async def create(self, group: str, name: str) -> None:
        await self._pipe.call("SET", keys.group(group, "name"), name)

    async def name(self, group: str) -> str | None:
        name = await self._pipe.call("GET", keys.group(group, "name"))
        return name.decode() if name else None

    async def members(self, group: str) -> list[str]:
        return sorted(
            player.decode() for player in await self._pipe.call("SMEMBERS", keys.group(group, "members"))
        )

    async def add(self, group: str, player: str) -> None:
        await self._pipe.call("SADD", keys.group(group, "members"), player)

    async def remove(self, group: str, player: str) -> None:
        """The last to leave takes the group along."""
        await self._pipe.call("SREM", keys.group(group, "members"), player)
        if not await self.members(group):
            await self._pipe.call("DEL", keys.group(group, "name"))
