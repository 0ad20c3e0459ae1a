"""The daily challenge's chart: the same everywhere, secret, and ready in time."""

import asyncio
import logging
from collections.abc import Mapping
from datetime import date

from stonefall.live.calendar import DAY, day_at
from stonefall.live.supply import Supply
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.race.refusal import Refusal
from stonefall.race.state import Order, Solo
from stonefall.setter.schedule import daily_order
from stonefall.store.errors import StoreUnavailable
from stonefall.store.store import Store

_log = logging.getLogger(__name__)

_LOOK_AHEAD_EVERY_S = 60


def daily_solo(day: date) -> Solo:
    return Solo("daily", day.isoformat())


def by_day(by_occasion: Mapping[str, int | None]) -> dict[date, int | None]:
    """The dailies among a player's solves."""
    parts = ((occasion.partition(":"), time_ms) for occasion, time_ms in by_occasion.items())
    return {date.fromisoformat(key): time_ms for (kind, _, key), time_ms in parts if kind == "daily"}


class Daily:
    def __init__(self, store: Store, supply: Supply) -> None:
        self._store = store
        self._supply = supply
        self._one_at_a_time = asyncio.Lock()

    def today(self) -> date:
        return day_at(self._store.clock.now())

    async def chart(self, day: date) -> Chart:
        """Never a future day's, and no past day's that had none."""
        chart = await self._store.dailies.chart(day) if day <= self.today() else None
        if chart is None and day != self.today():
            raise Refusal("not-found", f"There is no daily for {day}.")
        return chart or await self._prepare(day)

    async def keep_ready(self) -> None:
        while True:
            try:
                for day in (self.today(), self.today() + DAY):
                    await self._prepare(day)
            except (StoreUnavailable, Refusal, ChartError) as error:
                _log.warning("The daily could not be prepared yet: %s", error)
            await asyncio.sleep(_LOOK_AHEAD_EVERY_S)

    async def _prepare(self, day: date) -> Chart:
        dailies = self._store.dailies
        async with self._one_at_a_time:
            while (chart := await dailies.chart(day)) is None:
                await dailies.offer(day, await self._supply.take(Order(*daily_order(day))))
        return chart
