"""Turns what a host asks for into a chart, and answers questions about charts."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, TypeVarTuple

from stonefall.features.charts.stock import Stock
from stonefall.jobs.workers import Workers
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.genre import Step
from stonefall.puzzle.marks import Marks
from stonefall.race.picks import fixed_pick, order_of
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Pick
from stonefall.setter import solving
from stonefall.setter.collection import collection
from stonefall.setter.reading import read_upload

_QUICK_JOB_LIMIT_S = 30
_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class Charts:
    def __init__(self, supply: Stock, max_cells: int, verify_limit_s: float) -> None:
        self._supply = supply
        self._answered: dict[str, Chart] = {}
        self._max_cells = max_cells
        self._quick = Workers(2, _QUICK_JOB_LIMIT_S)
        self._verifying = Workers(2, verify_limit_s)

    async def built_in(self, chart_id: str) -> Chart:
        if chart_id not in collection():
            raise Refusal("bad-chart", "There is no such built-in chart.")
        if chart_id not in self._answered:
            self._answered[chart_id] = await self._quickly(solving.with_answer, collection()[chart_id])
        return self._answered[chart_id]

    async def imported(self, text: str, accept_variant: bool) -> Pick:
        chart, variant = await self._quickly(read_upload, text, self._max_cells)
        if variant and not accept_variant:
            raise Refusal("variant-rules", variant)
        try:
            verified = await self._verifying.run(solving.verify, chart)
        except TimeoutError:
            return fixed_pick("text", replace(chart, difficulty=None), "unverified")
        return fixed_pick("text", verified, None if verified.answer else "several-solutions")

    async def chart_for(self, pick: Pick) -> Chart:
        return pick.chart or await self._supply.take(order_of(pick.billing))

    async def hint(self, chart: Chart, marks: Marks) -> Step:
        return await self._quickly(solving.hint, chart, marks)

    async def _quickly(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        try:
            return await self._quick.run(job, *arguments)
        except TimeoutError:
            raise Refusal("unavailable", "The server is busy. Try again shortly.") from None
