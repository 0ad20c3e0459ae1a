"""Private groups for the daily. Knowing a group's id is the invitation."""

from collections.abc import Sequence
from datetime import date

from stonefall.features.groups.roster import Spell
from stonefall.features.players.store import PlayerLinks
from stonefall.store.reading import get_each
from stonefall.store.redis.pipeline import Pipeline

PARTS = ("groups", "groups-left")


class GroupStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.joined = PlayerLinks(pipeline, "groups")
        self._left = PlayerLinks(pipeline, "groups-left")

    async def create(self, group: str, name: str) -> None:
        await self._pipeline.call("SET", _key(group, "name"), name)

    async def name(self, group: str) -> str | None:
        name = await self._pipeline.call("GET", _key(group, "name"))
        return name.decode() if name else None

    async def names(self, groups: Sequence[str]) -> dict[str, str]:
        names = await get_each(self._pipeline, [_key(group, "name") for group in groups])
        return {group: (name or b"").decode() for group, name in zip(groups, names, strict=True)}

    async def has(self, group: str, player: str) -> bool:
        return bool(await self._pipeline.call("SISMEMBER", _key(group, "members"), player))

    async def members(self, group: str) -> list[str]:
        return sorted(
            player.decode() for player in await self._pipeline.call("SMEMBERS", _key(group, "members"))
        )

    async def spells(self, group: str, members: Sequence[str]) -> list[Spell]:
        """Of `members`, and of all who have left."""
        return [*await self._running_spells(group, members), *await self._ended_spells(group)]

    async def add(self, group: str, player: str, monday: date) -> None:
        await self.joined.add(player, group)
        await self._pipeline.call("HSET", _key(group, "since"), player, monday.isoformat())
        await self._pipeline.call("SADD", _key(group, "members"), player)
        self.announce(group)

    async def remove(self, group: str, player: str, monday: date) -> None:
        """Finished weeks keep the player. The last to leave takes the group along."""
        for spell in await self._running_spells(group, [player] if await self.has(group, player) else []):
            if spell.since < monday:
                await self._left.add(player, group)
                await self._pipeline.call("SADD", _key(group, "former"), str(spell._replace(until=monday)))
        await self._pipeline.call("SREM", _key(group, "members"), player)
        await self._pipeline.call("HDEL", _key(group, "since"), player)
        if not await self.members(group):
            name = await self._pipeline.call("GETDEL", _key(group, "name"))
            if name and await self.members(group):
                await self.create(group, name.decode())
            else:
                await self._pipeline.call("DEL", _key(group, "former"))
        await self.joined.remove(player, group)
        self.announce(group)

    def announce(self, group: str) -> None:
        self._pipeline.changed(f"group:{group}")

    async def forget(self, player: str) -> None:
        for group in await self.joined.of(player):
            # As of a week before any, so that no finished week keeps them.
            await self.remove(group, player, date.min)
        for group in await self._left.of(player):
            for spell in await self._ended_spells(group):
                if spell.player == player:
                    await self._pipeline.call("SREM", _key(group, "former"), str(spell))

    async def _running_spells(self, group: str, members: Sequence[str]) -> list[Spell]:
        mondays = await self._pipeline.call("HMGET", _key(group, "since"), *members) if members else []
        return [
            Spell(player, date.fromisoformat(monday.decode())) if monday else Spell(player)
            for player, monday in zip(members, mondays, strict=True)
        ]

    async def _ended_spells(self, group: str) -> list[Spell]:
        ended = await self._pipeline.call("SMEMBERS", _key(group, "former"))
        return [Spell.parse(spell.decode()) for spell in ended]


def _key(group: str, part: str) -> str:
    return f"sf:{{g:{group}}}:{part}"
