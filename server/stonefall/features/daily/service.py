"""The daily challenge's chart: the same everywhere, secret, and ready in time."""

import asyncio
from collections.abc import Mapping
from datetime import date
from itertools import product

from stonefall.features.charts.stock import Stock
from stonefall.features.daily.calendar import DAY, day_at
from stonefall.features.daily.schedule import daily_order
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Solo
from stonefall.race.state.pick import Order
from stonefall.setter.tracks import TRACKS, Track
from stonefall.store.store import Store


def daily_solo(track: Track, day: date) -> Solo:
    return Solo(track, day.isoformat())


def by_day(track: str, by_occasion: Mapping[str, int | None]) -> dict[date, int | None]:
    """One track's days among a player's solves."""
    parts = ((occasion.partition(":"), time_ms) for occasion, time_ms in by_occasion.items())
    return {date.fromisoformat(key): time_ms for (kind, _, key), time_ms in parts if kind == track}


class Daily:
    def __init__(self, store: Store, supply: Stock) -> None:
        self._store = store
        self._supply = supply
        self._one_at_a_time = asyncio.Lock()

    def today(self) -> date:
        return day_at(self._store.clock.now())

    async def begin(self, track: Track, day: date) -> Chart:
        """Never a future day's chart, and no past day's that had none."""
        dailies = self._store.dailies[track]
        chart = await dailies.chart(day) if day <= self.today() else None
        if chart is None and day != self.today():
            raise Refusal("not-found", f"There is no daily for {day}.")
        return await dailies.begin(day, chart or await self._prepare(track, day))

    async def prepare_ahead(self) -> None:
        for day, track in product((self.today(), self.today() + DAY), TRACKS):
            await self._prepare(track, day)

    async def _prepare(self, track: Track, day: date) -> Chart:
        dailies = self._store.dailies[track]
        async with self._one_at_a_time:
            while (chart := await dailies.chart(day)) is None:
                await dailies.offer(day, await self._supply.take(Order(*daily_order(day, track))))
        return chart
