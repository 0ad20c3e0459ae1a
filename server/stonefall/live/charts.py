"""Turns what a host asks for into a chart, and answers questions about charts."""

from dataclasses import replace

from stonefall.live.supply import Supply
from stonefall.live.workers import Workers
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.genre import Step
from stonefall.puzzle.marks import Marks
from stonefall.race.picks import fixed_pick, order_of
from stonefall.race.refusal import Refusal
from stonefall.race.state import Pick
from stonefall.setter import solving
from stonefall.setter.collection import collection
from stonefall.setter.reading import read_upload

_QUICK_JOB_LIMIT_S = 30


class Charts:
    def __init__(self, supply: Supply, max_cells: int, verify_limit_s: float) -> None:
        self.supply = supply
        self._max_cells = max_cells
        self._quick = Workers(2, _QUICK_JOB_LIMIT_S)
        self._verifying = Workers(2, verify_limit_s)

    def built_in(self, chart_id: str) -> Pick:
        if chart_id not in collection():
            raise Refusal("bad-chart", "There is no such built-in chart.")
        return fixed_pick("collection", collection()[chart_id])

    async def imported(self, text: str, accept_variant: bool) -> Pick:
        try:
            chart, variant = await self._quick.run(read_upload, text, self._max_cells)
        except TimeoutError:
            raise Refusal("unavailable", "The server is busy. Try again shortly.") from None
        if variant and not accept_variant:
            raise Refusal("variant-rules", variant)
        try:
            verified = await self._verifying.run(solving.verify, chart)
        except TimeoutError:
            return fixed_pick("text", replace(chart, difficulty=None), "unverified")
        return fixed_pick("text", verified.chart, None if verified.unique else "several-solutions")

    async def chart_for(self, pick: Pick) -> Chart:
        return pick.chart or await self.supply.take(order_of(pick.billing))

    async def hint(self, chart: Chart, marks: Marks) -> Step:
        try:
            return await self._quick.run(solving.hint, chart, marks)
        except TimeoutError:
            raise Refusal("unavailable", "Finding a hint took too long. Try again.") from None
