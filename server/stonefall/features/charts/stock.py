"""Fresh charts: from the stock if it has one, and otherwise made on the spot."""

import asyncio
import logging
import secrets
from contextlib import suppress

from stonefall.features.charts.store import StockStore
from stonefall.genres import GENRES
from stonefall.jobs.pool import WorkerDied
from stonefall.jobs.workers import Workers
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Order
from stonefall.setter.generating import generate

_log = logging.getLogger(__name__)

_GENERATE_LIMIT_S = 120
_RECOUNT_S = 30


class Stock:
    def __init__(self, store: StockStore, stock_size: int) -> None:
        self.store = store
        self._stock_size = stock_size
        self._for_stock = Workers(1, _GENERATE_LIMIT_S)
        self._on_demand = Workers(2, _GENERATE_LIMIT_S)
        self._taken = asyncio.Event()
        # The usual sizes first, since they are asked for first.
        self._orders = [
            Order(genre.id, size, difficulty)
            for usual in (True, False)
            for genre in GENRES.values()
            for size in genre.sizes
            if (size in (genre.default_size, genre.first_size)) == usual
            for difficulty in genre.difficulties(size)
        ]

    async def take(self, order: Order) -> Chart:
        chart = await self.store.take(order)
        self._taken.set()
        try:
            return chart or await _make(order, self._on_demand)
        except TimeoutError:
            raise Refusal("unavailable", "Making a chart took too long. Try again.") from None

    async def put_back(self, order: Order, chart: Chart) -> None:
        """For one that was taken, and never left this process."""
        await self.store.add(order, chart)

    async def counts(self) -> dict[Order, int]:
        return dict(
            zip(self._orders, await asyncio.gather(*map(self.store.count, self._orders)), strict=True)
        )

    async def restock(self) -> None:
        """Fills the stock, and then waits until there may be a gap in it."""
        self._taken.clear()
        await self._refill()
        # Other processes take charts too, and do not say so.
        with suppress(TimeoutError):
            await asyncio.wait_for(self._taken.wait(), _RECOUNT_S)

    async def _refill(self) -> None:
        """The scarcest kind first. A kind that fails waits for the next round, and holds up no other."""
        orders = list(self._orders)
        while orders:
            counts = await asyncio.gather(*map(self.store.count, orders))
            if min(counts) >= self._stock_size:
                return
            order = orders[counts.index(min(counts))]
            try:
                await self.store.add(order, await _make(order, self._for_stock))
            except (TimeoutError, WorkerDied, ChartError) as error:
                _log.warning("No %s chart could be made for the stock: %r", " ".join(order), error)
                orders.remove(order)


async def _make(order: Order, workers: Workers) -> Chart:
    # The seed is secret, and is kept nowhere.
    return await workers.run(generate, order.genre, order.size, order.difficulty, secrets.token_hex(16))
