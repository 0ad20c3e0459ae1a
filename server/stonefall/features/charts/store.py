"""Fresh charts that nobody has seen yet."""

from stonefall.puzzle.chart import Chart
from stonefall.race.state.pick import Order
from stonefall.store.codec import CHART, pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline


def stock_key(order: Order) -> str:
    return f"sf:stock:{order.genre}:{order.size}:{order.difficulty}"


class StockStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def count(self, order: Order) -> int:
        return int(await self._pipeline.call("LLEN", stock_key(order)))

    async def add(self, order: Order, chart: Chart) -> None:
        await self._pipeline.call("RPUSH", stock_key(order), pack_value(CHART, chart))

    async def take(self, order: Order) -> Chart | None:
        packed = await self._pipeline.call("LPOP", stock_key(order))
        return unpack_value(CHART, packed) if packed else None
