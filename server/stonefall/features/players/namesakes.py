"""Who has a name that looks like this one, in the order in which they took it."""

import asyncio
import hashlib
from collections.abc import Mapping
from functools import lru_cache

from stonefall.features.players.directory import Directory
from stonefall.lookalikes import likeness
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.text import without_twin_number
from stonefall.store import keys
from stonefall.store.living import holding
from stonefall.store.reading import ask_each
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.scanning import scan

_PREFIX = "sf:namesakes:"


class Namesakes:
    """A name is first put on a list that expires, and moves to the lasting one once its owner is kept."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._call = pipeline, pipeline.call
        self.directory = Directory(pipeline)

    async def add(self, player: str, name: str, now: int, life_ms: int) -> None:
        if name != NAMELESS:
            _, key = _both_keys(name)
            await asyncio.gather(
                self._call("ZADD", key, "NX", now, player),
                self._call("PEXPIRE", key, life_ms),
                self._call("ZREMRANGEBYSCORE", key, "-inf", now - life_ms),
                self.directory.add(player, name, now, life_ms),
            )

    async def keep(self, player: str, name: str) -> None:
        """A name that is on neither list is older than any that is."""
        lasting, visitors = _both_keys(name)
        listed, at = await asyncio.gather(*(self._call("ZSCORE", key, player) for key in (lasting, visitors)))
        if name != NAMELESS and (listed is None or at is not None):
            async with holding(self._pipeline, [player]) as deleted:
                if not deleted:
                    await self._call("ZADD", lasting, "NX", int(at or 0), player)
                    await self.directory.keep(player, name)
                    await self._call("ZREM", visitors, player)

    async def remove(self, player: str, name: str, *, keeping: str | None = None) -> None:
        """Someone who only respells their name keeps their place."""
        if keeping is None or likeness(keeping) != likeness(name):
            await self.directory.remove(player, name)
        if keeping is None or _key(keeping) != _key(name):
            await asyncio.gather(*(self._call("ZREM", key, player) for key in _both_keys(name)))

    async def counts_before(self, names: Mapping[str, str]) -> dict[str, int]:
        """For each player, how many others took a name like theirs before they did."""
        lists = [(player, key) for player, name in names.items() for key in _both_keys(name)]
        firsts = await ask_each(self._pipeline, (("ZRANGE", key, 0, 0) for _, key in lists))
        # Most are first on one list, and the other is empty.
        led = [(player, key) for (player, key), first in zip(lists, firsts, strict=True) if first]
        late = {
            player
            for (player, _), first in zip(lists, firsts, strict=True)
            if first not in ([], [player.encode()])
        }
        asked = [(player, key) for player, key in led if player in late]
        times = await ask_each(self._pipeline, (("ZSCORE", key, player) for player, key in asked))
        taken_at, counts = dict[str, int](), dict.fromkeys(names, 0)
        for (player, _), at in zip(asked, times, strict=True):
            if at is not None:
                taken_at.setdefault(player, int(at))
        before = (("ZCOUNT", key, "-inf", f"({taken_at.get(player, 0)}") for player, key in asked)
        for (player, _), count in zip(asked, await ask_each(self._pipeline, before), strict=True):
            counts[player] += count
        return counts

    async def refile_all(self) -> None:
        """Format 2 saw less likeness between scripts, and so filed some names under other keys."""
        async for page in scan(self._pipeline, f"{_PREFIX}{'?' * 20}"):
            await asyncio.gather(*map(self._refile, page))

    async def _refile(self, key: str) -> None:
        for player in (member.decode() for member in await self._call("ZRANGE", key, 0, -1)):
            name = await self._name(player)
            if name is None or _key(name) != key:
                async with holding(self._pipeline, [player]) as deleted:
                    if name and not deleted:
                        await self._take_over(key, player, name)
                await self._call("ZREM", key, player)

    async def _take_over(self, old_key: str, player: str, name: str) -> None:
        """A name that has been taken since the upgrade has its own time already."""
        lasting, visitors = _both_keys(name)
        at, *since = await asyncio.gather(
            *(self._call("ZSCORE", key, player) for key in (old_key, lasting, visitors))
        )
        if at is not None and not any(since) and name != NAMELESS:
            await self._call("ZADD", lasting, int(at), player)
            if (latest := await self._name(player)) != name:
                await self.remove(player, name, keeping=latest)

    async def _name(self, player: str) -> str | None:
        name = await self._call("GET", keys.player(player, "name"))
        return name.decode() if name else None


def _both_keys(name: str) -> tuple[str, str]:
    """The lasting list, and the visitors'."""
    return (key := _key(name)), f"{key}:visitors"


@lru_cache(maxsize=2**12)
def _key(name: str) -> str:
    return f"{_PREFIX}{hashlib.sha256(likeness(without_twin_number(name)).encode()).hexdigest()[:20]}"
