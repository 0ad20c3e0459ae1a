"""Each day's chart."""

import asyncio
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from stonefall.features.daily.calendar import DAY, monday_of
from stonefall.features.daily.schedule import Track
from stonefall.live.topics.kind import FOR_OPERATORS
from stonefall.puzzle.chart import Chart
from stonefall.store.codec import CHART, pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline


class DayPlan(NamedTuple):
    chart: Chart | None
    is_pinned: bool
    has_begun: bool


class Month(NamedTuple):
    """The days that have a chart, and the nearest such days outside the month."""

    days: list[date]
    earlier: date | None
    later: date | None


class DailyStore:
    def __init__(self, pipeline: Pipeline, track: Track) -> None:
        self.track = track
        self._pipeline = pipeline
        self._days = "sf:days" if track == "daily" else f"sf:days:{track}"

    async def chart(self, day: date) -> Chart | None:
        return (await self.plan(day)).chart

    async def plan(self, day: date) -> DayPlan:
        # Format 1 kept generated charts as `offered` too, so those read as pinned.
        begun, pinned, made = await self._pipeline.call(
            "HMGET", self._chart_key(day), "begun", "offered", "made"
        )
        packed = begun or pinned or made
        return DayPlan(_chart_in(packed) if packed else None, bool(pinned), bool(begun))

    async def pinned_to(self, day: date) -> str | None:
        """The chart's fingerprint."""
        packed = await self._pipeline.call("HGET", self._chart_key(day), "offered")
        return _fingerprint_of(packed) if packed else None

    async def offer(self, day: date, chart: Chart, *, pin: bool = False) -> None:
        """The first offer stands, unless an operator pins another."""
        await self._pipeline.call("ZADD", self._days, day.toordinal(), day.isoformat())
        command, field = ("HSET", "offered") if pin else ("HSETNX", "made")
        await self._pipeline.call(command, self._chart_key(day), field, pack_value(CHART, chart))
        self._announce(day)

    async def unpin(self, day: date) -> None:
        await self._pipeline.call("HDEL", self._chart_key(day), "offered")
        if await self.chart(day) is None:
            await self._pipeline.call("ZREM", self._days, day.isoformat())
        self._announce(day)

    async def begin(self, day: date, chart: Chart) -> Chart:
        """The chart that the day's first player got, so that a pin at that very moment splits no field."""
        if await self._pipeline.call("HSETNX", self._chart_key(day), "begun", pack_value(CHART, chart)):
            self._announce(day)
        return _chart_in(await self._pipeline.call("HGET", self._chart_key(day), "begun"))

    async def days(self, first: date, last: date) -> list[date]:
        found = await self._pipeline.call("ZRANGEBYSCORE", self._days, first.toordinal(), last.toordinal())
        return _dates(found)

    async def first_day(self) -> date | None:
        return next(iter(_dates(await self._pipeline.call("ZRANGE", self._days, 0, 0))), None)

    async def month(self, first: date, last: date, today: date) -> Month:
        """No day after today is told of."""
        call, key, one = self._pipeline.call, self._days, ("LIMIT", 0, 1)
        found = await asyncio.gather(
            call("ZRANGEBYSCORE", key, first.toordinal(), min(last, today).toordinal()),
            call("ZRANGE", key, f"({first.toordinal()}", 0, "BYSCORE", "REV", *one),
            call("ZRANGEBYSCORE", key, f"({last.toordinal()}", today.toordinal(), *one),
        )
        days, earlier, later = map(_dates, found)
        return Month(days, next(iter(earlier), None), next(iter(later), None))

    async def fingerprints(self, first: date) -> dict[date, str]:
        """Of each day's chart from then on. Once a day has begun its chart is fixed, and so is read once."""
        key = f"{self._days}:fingerprints"
        days, fixed = await asyncio.gather(self.days(first, date.max), self._pipeline.call("HGETALL", key))
        found = {date.fromisoformat(day.decode()): chart.decode() for day, chart in fixed.items()}
        others, begun = [day for day in days if day not in found], list[str]()
        for day, plan in zip(others, await asyncio.gather(*map(self.plan, others)), strict=True):
            if plan.chart:
                found[day] = plan.chart.fingerprint()
                begun += (day.isoformat(), found[day]) if plan.has_begun else ()
        if begun:
            await self._pipeline.call("HSET", key, *begun)
        return {day: found[day] for day in days if day in found}

    async def weeks_before(self, day: date, most: int) -> list[date]:
        """The Mondays of the earlier weeks that had a chart, the latest first."""
        last = (monday_of(day) - DAY).toordinal()
        found = await self._pipeline.call(
            "ZRANGE", self._days, last, 0, "BYSCORE", "REV", "LIMIT", 0, 7 * most
        )
        return list(dict.fromkeys(monday_of(date.fromisoformat(each.decode())) for each in found))[:most]

    def _announce(self, day: date) -> None:
        self._pipeline.changed(f"day:{self.track}:{day}")
        self._pipeline.changed(FOR_OPERATORS)

    def _chart_key(self, day: date) -> str:
        return f"sf:{{{self.track}:{day}}}:chart"


@lru_cache(maxsize=8)
def _chart_in(packed: bytes) -> Chart:
    return unpack_value(CHART, packed)


@lru_cache(maxsize=256)
def _fingerprint_of(packed: bytes) -> str:
    return unpack_value(CHART, packed).fingerprint()


def _dates(found: list[bytes]) -> list[date]:
    return [date.fromisoformat(day.decode()) for day in found]
