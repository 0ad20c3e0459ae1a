"""Each day's chart and leaderboard. No read here grows faster than the logarithm of the field."""

import asyncio
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from stonefall.features.daily.schedule import Track
from stonefall.puzzle.chart import Chart
from stonefall.store.codec import CHART, pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline


class DailyStore:
    def __init__(self, pipeline: Pipeline, track: Track) -> None:
        self.track = track
        self._pipeline = pipeline
        self._days = "sf:days" if track == "daily" else f"sf:days:{track}"

    async def chart(self, day: date) -> Chart | None:
        begun, offered = await self._pipeline.call("HMGET", self._key(day, "chart"), "begun", "offered")
        packed = begun or offered
        return unpack_value(CHART, packed) if packed else None

    async def offer(self, day: date, chart: Chart, *, pin: bool = False) -> None:
        """The first offer stands, unless an operator pins another."""
        await self._pipeline.call("ZADD", self._days, day.toordinal(), day.isoformat())
        await self._pipeline.call(
            "HSET" if pin else "HSETNX",
            self._key(day, "chart"),
            "offered",
            pack_value(CHART, chart),
        )

    async def begin(self, day: date, chart: Chart) -> Chart:
        """The chart that the day's first player got, so that a pin at that very moment splits no field."""
        await self._pipeline.call("HSETNX", self._key(day, "chart"), "begun", pack_value(CHART, chart))
        return unpack_value(CHART, await self._pipeline.call("HGET", self._key(day, "chart"), "begun"))

    async def has_begun(self, day: date) -> bool:
        return bool(await self._pipeline.call("HEXISTS", self._key(day, "chart"), "begun"))

    async def days(self, first: date, last: date) -> list[date]:
        found = await self._pipeline.call("ZRANGEBYSCORE", self._days, first.toordinal(), last.toordinal())
        return [date.fromisoformat(day.decode()) for day in found]

    async def enter(self, day: date, player: str, time_ms: int, code: str) -> None:
        await self._pipeline.call("HSETNX", self._key(day, "runs"), player, code)
        await self._pipeline.call("ZADD", self._key(day, "times"), "NX", time_ms, player)

    async def strike(self, day: date, player: str) -> bool:
        await self._pipeline.call("HDEL", self._key(day, "runs"), player)
        return bool(await self._pipeline.call("ZREM", self._key(day, "times"), player))

    async def count(self, day: date) -> int:
        return int(await self._pipeline.call("ZCARD", self._key(day, "times")))

    async def ranked(self, day: date, first: int, last: int) -> list[tuple[str, int]]:
        """Players and times by position, counted from 0."""
        players = [
            name.decode()
            for name in await self._pipeline.call("ZRANGE", self._key(day, "times"), first, last)
        ]
        return list((await self.times(day, players)).items())

    async def times(self, day: date, players: Sequence[str]) -> dict[str, int]:
        times = await self._pipeline.call("ZMSCORE", self._key(day, "times"), *players) if players else []
        return {player: int(ms) for player, ms in zip(players, times, strict=True) if ms is not None}

    async def count_between(self, day: date, edges: Sequence[int | str]) -> list[int]:
        """How many times lie from each edge to just below the next."""
        key = self._key(day, "times")
        counts: list[int] = await asyncio.gather(
            *(self._pipeline.call("ZCOUNT", key, a, f"({b}") for a, b in pairwise(edges))
        )
        return counts

    async def runs(self, day: date, players: Sequence[str]) -> dict[str, str]:
        """The room in which each player set their time."""
        codes = await self._pipeline.call("HMGET", self._key(day, "runs"), *players) if players else []
        return {player: code.decode() for player, code in zip(players, codes, strict=True) if code}

    def _key(self, day: date, part: str) -> str:
        return f"sf:{{{self.track}:{day}}}:{part}"
