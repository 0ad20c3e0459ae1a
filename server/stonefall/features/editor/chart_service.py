"""Makes and reshapes the editor's boards, and turns a chart from one format into another.

Custody has no part in it: a caller gets back only the chart that they sent, and learns nothing about it.
"""

from stonefall.features.editor.chart_bodies import ChartToExport, OpenedChart
from stonefall.features.editor.shape_bodies import ChartToReshape, ReshapedChart
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.setter import editing, shaping

_LIMIT_S = 30


class EditorCharts:
    def __init__(self, engine: Engine) -> None:
        self._max_cells = engine.settings.max_cells
        self._workers = Workers(2, _LIMIT_S)

    async def easel(self, genre: str, size: str) -> bytes:
        """As JSON, with gzip."""
        return await self._workers.run_or_refuse(editing.packed_easel, genre, size, self._max_cells)

    async def opened(self, text: str) -> OpenedChart:
        chart, warning = await self._workers.run_or_refuse(editing.opened, text, self._max_cells)
        fields = {name: getattr(chart, name) for name in OpenedChart.model_fields.keys() - {"warning"}}
        return OpenedChart(**fields, warning=warning)

    async def exported(self, asked: ChartToExport) -> str:
        return await self._workers.run_or_refuse(editing.exported, asked.text, asked.form, self._max_cells)

    async def reshaped(self, asked: ChartToReshape) -> ReshapedChart:
        change = asked.to, asked.add, asked.remove, asked.symmetry
        after = await self._workers.run_or_refuse(shaping.reshaped, asked.text, *change, self._max_cells)
        return ReshapedChart(size=after.size, walls=after.walls, clues=after.clues)
