"""Players' times on one chart. No read here grows faster than the logarithm of the field."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from stonefall.race.state.results import Result
from stonefall.store.redis.pipeline import Pipeline


class TimeTable:
    def __init__(self, pipeline: Pipeline, prefix: str) -> None:
        self._pipeline, self._prefix = pipeline, prefix
        self._times, self._runs = f"{prefix}:times", f"{prefix}:runs"

    async def enter(self, player: str, time_ms: int, code: str) -> None:
        await self._pipeline.call("HSETNX", self._runs, player, code)
        await self._pipeline.call("ZADD", self._times, "NX", time_ms, player)

    async def settle(self, result: Result, code: str) -> None:
        """Takes a timed attempt's result, whose review may have changed since it was last here."""
        if result.review_state:
            await self.strike(result.player)
        elif result.time_ms is not None:
            await self.enter(result.player, result.time_ms, code)

    async def strike(self, player: str) -> bool:
        await self._pipeline.call("HDEL", self._runs, player)
        return bool(await self._pipeline.call("ZREM", self._times, player))

    async def clear(self) -> None:
        await self._pipeline.call("DEL", self._times, self._runs)

    async def without(self, players: Collection[str]) -> "TimeTable":
        """For reading, as if these players had no time."""
        hidden = await self.times(list(players))
        return _TimesWithout(self, hidden) if hidden else self

    async def count(self) -> int:
        return int(await self._pipeline.call("ZCARD", self._times))

    async def ranked(self, first: int, last: int) -> list[tuple[str, int]]:
        """Players and times by position, counted from 0."""
        players = [name.decode() for name in await self._pipeline.call("ZRANGE", self._times, first, last)]
        return list((await self.times(players)).items())

    async def times(self, players: Sequence[str]) -> dict[str, int]:
        times = await self._pipeline.call("ZMSCORE", self._times, *players) if players else []
        return {player: int(ms) for player, ms in zip(players, times, strict=True) if ms is not None}

    async def count_between(self, edges: Sequence[int | str]) -> list[int]:
        """How many times lie from each edge to just below the next."""
        counts: list[int] = await asyncio.gather(
            *(self._pipeline.call("ZCOUNT", self._times, a, f"({b}") for a, b in pairwise(edges))
        )
        return counts

    async def runs(self, players: Sequence[str]) -> dict[str, str]:
        """The room in which each player set their time."""
        codes = await self._pipeline.call("HMGET", self._runs, *players) if players else []
        return {player: code.decode() for player, code in zip(players, codes, strict=True) if code}


class _TimesWithout(TimeTable):
    def __init__(self, whole: TimeTable, hidden: Mapping[str, int]) -> None:
        super().__init__(whole._pipeline, whole._prefix)
        self._whole, self._hidden = whole, hidden

    async def count(self) -> int:
        return await self._whole.count() - len(self._hidden)

    async def ranked(self, first: int, last: int) -> list[tuple[str, int]]:
        found = await self._whole.ranked(first, last if last == -1 else last + len(self._hidden))
        if not found:
            return []
        # Redis orders equal times by id.
        above = sum((ms, player) < (found[0][1], found[0][0]) for player, ms in self._hidden.items())
        shown = [entry for entry in found if entry[0] not in self._hidden][above:]
        return shown if last == -1 else shown[: last - first + 1]

    async def times(self, players: Sequence[str]) -> dict[str, int]:
        return await self._whole.times([player for player in players if player not in self._hidden])

    async def count_between(self, edges: Sequence[int | str]) -> list[int]:
        counts = await self._whole.count_between(edges)
        return [
            count - sum(float(low) <= ms < float(high) for ms in self._hidden.values())
            for count, (low, high) in zip(counts, pairwise(edges), strict=True)
        ]
