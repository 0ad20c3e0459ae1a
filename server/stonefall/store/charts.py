"""Every chart that has been raced, kept once and for good. Results, sealed rounds and logs have its id."""

import asyncio
from collections.abc import Iterable, Mapping

from stonefall.puzzle.chart import Chart
from stonefall.race.state.results import Outcome
from stonefall.store import keys
from stonefall.store.codec import CHART, pack_compactly, unpack_compact
from stonefall.store.errors import StoreFault
from stonefall.store.redis.pipeline import Pipeline


class RacedCharts:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def keep(self, charts: Mapping[str, Chart]) -> None:
        for chart_id, chart in charts.items():
            if not await self._pipeline.call("EXISTS", keys.chart(chart_id)):
                await self._pipeline.call("SET", keys.chart(chart_id), pack_compactly(chart, {}))

    async def named(self, chart_ids: Iterable[str]) -> dict[str, Chart]:
        ids = list(chart_ids)
        return dict(zip(ids, await asyncio.gather(*map(self._get, ids)), strict=True))

    async def of(self, outcome: Outcome) -> Chart:
        return outcome.chart or await self._get(outcome.chart_id)

    async def _get(self, chart_id: str) -> Chart:
        packed = await self._pipeline.call("GET", keys.chart(chart_id))
        if packed is None:
            raise StoreFault(f"{keys.chart(chart_id)} is missing.")
        return unpack_compact(CHART, packed)
