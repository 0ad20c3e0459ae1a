"""Every name as it looks, for an operator's search. Like the namesakes, a visitor's entry expires."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence

from stonefall.lookalikes import likeness
from stonefall.store.redis.pipeline import Pipeline

_LASTING, _VISITORS = "sf:names", "sf:names:visitors"
_PAGE = 2000


class Directory:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call

    async def add(self, player: str, name: str, now: int, life_ms: int) -> None:
        await asyncio.gather(
            self._call("ZADD", _VISITORS, now, _entry(player, name)),
            self._call("PEXPIRE", _VISITORS, life_ms),
            self._call("ZREMRANGEBYSCORE", _VISITORS, "-inf", now - life_ms),
        )

    async def renew(self, player: str, name: str, now: int, life_ms: int) -> None:
        """A visitor who comes back keeps their name, and so must stay listed."""
        await asyncio.gather(
            self._call("ZADD", _VISITORS, "XX", now, _entry(player, name)),
            self._call("PEXPIRE", _VISITORS, life_ms),
        )

    async def keep(self, player: str, name: str) -> None:
        await self._call("ZADD", _LASTING, 0, _entry(player, name))
        await self._call("ZREM", _VISITORS, _entry(player, name))

    async def remove(self, player: str, name: str) -> None:
        await asyncio.gather(
            *(self._call("ZREM", key, _entry(player, name)) for key in (_VISITORS, _LASTING))
        )

    async def forget(self, player: str) -> None:
        """Under every name, since two changes of name at once can leave an entry behind."""
        async for key, entries in self._pages(f"{_literally(player)} *"):
            if entries:
                await self._call("ZREM", key, *entries)

    async def find(self, text: str) -> list[str]:
        """Those with `text` in their name, the shortest names first. Redis does the sifting."""
        pattern, found = f"* *{_literally(likeness(text))}*", dict[str, int]()
        async for _, entries in self._pages(pattern):
            found |= {player: len(look) for player, _, look in (entry.partition(" ") for entry in entries)}
        return sorted(found, key=lambda player: (found[player], player))

    async def drop_stale(self, names_of: Callable[[Sequence[str]], Awaitable[Mapping[str, str]]]) -> None:
        """An earlier release renames and deletes players without a word to the directory."""
        async for key, entries in self._pages("*"):
            names = await names_of([entry.partition(" ")[0] for entry in entries])
            if stale := set(entries).difference(map(_entry, names, names.values())):
                await self._call("ZREM", key, *stale)

    async def _pages(self, pattern: str) -> AsyncIterator[tuple[str, list[str]]]:
        # In the order in which `keep` moves an entry, so that none is missed.
        for key in (_VISITORS, _LASTING):
            cursor = None
            while cursor != 0:
                cursor, page = await self._call("ZSCAN", key, cursor or 0, "MATCH", pattern, "COUNT", _PAGE)
                yield key, [entry.decode() for entry, _ in page]


def _entry(player: str, name: str) -> str:
    return f"{player} {likeness(name)}"


def _literally(text: str) -> str:
    """For a pattern of Redis's."""
    return re.sub(r"[*?\[\]\\]", r"\\\g<0>", text)
