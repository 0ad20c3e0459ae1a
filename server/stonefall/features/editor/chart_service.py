"""Makes the editor's boards, and turns a chart from one format into another.

Custody has no part in it: a caller gets back only the chart that they sent, and learns nothing about it.
"""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from stonefall.features.editor.chart_bodies import ChartToExport, OpenedChart
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.setter import editing

_LIMIT_S = 30
_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class EditorCharts:
    def __init__(self, engine: Engine) -> None:
        self._max_cells = engine.settings.max_cells
        self._workers = Workers(2, _LIMIT_S)

    async def easel(self, genre: str, size: str) -> bytes:
        """As JSON, with gzip."""
        return await self._run(editing.packed_easel, genre, size, self._max_cells)

    async def opened(self, text: str) -> OpenedChart:
        chart, warning = await self._run(editing.opened, text, self._max_cells)
        fields = {name: getattr(chart, name) for name in OpenedChart.model_fields.keys() - {"warning"}}
        return OpenedChart(**fields, warning=warning)

    async def exported(self, asked: ChartToExport) -> str:
        return await self._run(editing.exported, asked.text, asked.form, self._max_cells)

    async def _run(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        try:
            return await self._workers.run(job, *arguments)
        except TimeoutError:
            raise Refusal("unavailable", "The server is busy. Try again shortly.") from None
